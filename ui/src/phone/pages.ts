/** The pages that open over a phone's table. */
export const TITLES = {
  menu: 'Menu',
  rows: 'Mend a face',
  scoring: 'What scores',
  rules: 'The rules',
  counting: 'Counting stars',
  room: 'The room',
  drill: 'Sign or no Sign?',
};

export type Page = keyof typeof TITLES;

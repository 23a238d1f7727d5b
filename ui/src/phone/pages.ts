/** The pages that open over a phone's table. */
export const TITLES = {
  menu: 'More',
  scoring: 'What scores',
  rules: 'The rules',
  counting: 'Counting stars',
  room: 'The room',
  paper: 'The result',
  drill: 'Sign or no Sign?',
};

export type Page = keyof typeof TITLES;

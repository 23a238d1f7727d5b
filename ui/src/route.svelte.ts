export type Screen =
  'home' | 'setup' | 'table' | 'games' | 'learn' | 'tonight' | 'league' | 'files';

export const route = $state<{ screen: Screen }>({ screen: 'home' });

export function go(screen: Screen): void {
  route.screen = screen;
}

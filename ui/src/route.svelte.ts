export type Screen =
  'home' | 'setup' | 'table' | 'games' | 'learn' | 'tonight' | 'league' | 'files';

/** `back` is where a cleared table leads: to Tonight if the host came from there. */
export const route = $state<{ screen: Screen; back: Screen }>({ screen: 'home', back: 'home' });

export function go(screen: Screen): void {
  route.screen = screen;
  if (screen === 'home' || screen === 'tonight') route.back = screen;
}

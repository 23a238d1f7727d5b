/** Whether the rules lookup is open, over whatever screen is shown. */
export const lookup = $state({ open: false });

export function lookUp(): void {
  lookup.open = !lookup.open;
}

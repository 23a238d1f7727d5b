// What a table enters its game on. It is no rule of the game, so the laptop's page keeps it.
import type { SetupPlan } from '../ipc/generated/host';
import { askPhones } from '../phone-panel/phones.svelte';

export const DEVICES = [
  ['laptop', 'Laptop'],
  ['one-phone', 'One phone'],
  ['every-phone', 'Everyone’s phone'],
] as const;

export type Devices = (typeof DEVICES)[number][0];

const STORED = 'devices';

let last = $state.raw<{ devices: Devices; players: string }>();

export function lastDevices(): Devices {
  return DEVICES.find(([it]) => it === localStorage.getItem(STORED))?.[0] ?? 'laptop';
}

/** Phones are never switched off here, since another table may be using them. */
export function playOn(devices: Devices, { seats }: SetupPlan): void {
  localStorage.setItem(STORED, devices);
  last = { devices, players: seats.map(({ name }) => name.trim()).join() };
  if (devices !== 'laptop') void askPhones({ ask: 'switch', on: true });
}

/** What these players chose, if theirs is the game that was last set up. */
export function devicesOf(players: string[] | undefined): Devices | undefined {
  return last && last.players === players?.join() ? last.devices : undefined;
}

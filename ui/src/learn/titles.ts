import type { Taught } from '../ipc/generated/lessons';

export const TITLES: Record<Taught, string> = {
  assembly: 'Astral Assembly',
  starlight: 'Astraios: Starlight',
};

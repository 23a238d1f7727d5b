import { afterEach, beforeEach, expect, test, vi } from 'vitest';
import type { Sound, SpokenLine } from '../ipc/generated/host';

const LOCAL = { name: 'Local', lang: 'en-GB', localService: true, voiceURI: 'local' };
const REMOTE = { name: 'Remote', lang: 'en-US', localService: false, voiceURI: 'remote' };
const FLITE = { name: 'kal', lang: 'en-US', localService: false, voiceURI: '' };

class Utterance {
  voice?: { name: string };
  onend?: () => void;
  constructor(public text: string) {}
}

const turn = (id: number, words: string, seat = 0): SpokenLine => ({
  id,
  words,
  tone: { tone: 'seat', seat },
  lasts: false,
});
const payment = (id: number): SpokenLine => ({ ...turn(id, 'Bo pays Cy two.'), lasts: true });

interface Page {
  /** What it said, and the pitches that it rang. */
  log: (string | number)[];
  hear: (lines: SpokenLine[], sound?: Sound) => void;
  finish: () => void;
}

/** A fresh page with these voices. */
async function page(...voices: object[]): Promise<Page> {
  const log: (string | number)[] = [];
  let speaking: Utterance | undefined;
  vi.stubGlobal('SpeechSynthesisUtterance', Utterance);
  vi.stubGlobal('speechSynthesis', {
    getVoices: () => voices,
    speak: (it: Utterance) => log.push(`${(speaking = it).voice?.name}: ${it.text}`),
    cancel: () => log.push('cut short'),
  });
  const { Speaker } = await import('./speech.svelte');
  const speaker = new Speaker((strikes) => log.push(strikes[0]?.[1] ?? 0));
  return {
    log,
    hear(lines: SpokenLine[], sound: Sound = 'voice'): void {
      speaker.hear({ sound, speaker: null, lines });
      vi.advanceTimersByTime(2000);
    },
    finish(): void {
      speaking?.onend?.();
      vi.advanceTimersByTime(1);
    },
  };
}

beforeEach(() => void vi.resetModules().useFakeTimers());
afterEach(() => void vi.unstubAllGlobals().useRealTimers());

test('each line is said once and in order, and one whose step is done is dropped', async () => {
  const { log, hear, finish } = await page(REMOTE, LOCAL);
  hear([turn(1, 'Ada.')]);
  hear([payment(2), turn(3, 'Bo.')]);
  hear([payment(2), turn(4, 'Cy.')]);
  finish();
  finish();
  hear([payment(2), turn(4, 'Cy.')]);
  expect(log).toEqual(['Local: Ada.', 'cut short', 'Local: Bo pays Cy two.', 'Local: Cy.']);
});

test('a page that is loaded again asks for no payment twice', async () => {
  const { log, hear } = await page(LOCAL);
  hear([payment(1), turn(2, 'Bo.')]);
  expect(log).toEqual(['Local: Bo.']);
});

test('a voice that is not local is never used: the page says so, and sounds tones', async () => {
  const { log, hear } = await page(REMOTE, FLITE);
  hear([turn(1, 'Ada.')]);
  expect(log).toEqual([expect.any(Number)]);
  const { toasts } = await import('./toast.svelte');
  expect(toasts.shown?.text).toMatch('no English voice');
});

test('the window takes Flite, and gives it only letters that it knows', async () => {
  vi.stubGlobal('__TAURI_INTERNALS__', {});
  const { log, hear, finish } = await page(REMOTE, FLITE);
  hear([turn(1, 'Zoë.'), turn(2, '李.')]);
  finish();
  expect(log).toEqual(['kal: Zoe.', expect.any(Number)]);
});

test('each of eight seats has a pitch of its own', async () => {
  const { log, hear } = await page(LOCAL);
  for (let seat = 0; seat < 8; seat++) hear([turn(seat, 'Name.', seat)], 'tones');
  expect(new Set(log.filter((it) => typeof it === 'number')).size).toBe(8);
});

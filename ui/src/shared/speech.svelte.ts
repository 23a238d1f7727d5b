// Says the referee's lines, or sounds their tones. Rust chooses the words and the device.
import type { SpeechView, SpokenLine } from '../ipc/generated/host';
import { strikesOf, type Strikes } from './sounds';
import { showMessage } from './toast.svelte';

export const NO_VOICE = 'This device has no English voice of its own, so it uses tones.';

/** Starting a line holds up the page, so a key's picture goes first. */
const AFTER_PAINT_MS = 60;
const TONE_MS = 450;
/** A browser may list its voices only some time after it is first asked. */
const VOICES_WITHIN_MS = 1500;
/** Some engines never report the end of a line. */
const LINE_WITHIN_MS = 8000;

/** WebKitGTK's voices. They are on this machine, and yet deny it. */
const FLITE = ['kal', 'slt', 'rms', 'awb'];

export const voice = $state({ missing: false });

function isFlite({ name, voiceURI }: SpeechSynthesisVoice): boolean {
  return '__TAURI_INTERNALS__' in window && voiceURI === '' && FLITE.includes(name);
}

/** Any other voice may send its text, and so the players' names, to a server. */
function localVoice(): SpeechSynthesisVoice | undefined {
  const voices = 'speechSynthesis' in window ? speechSynthesis.getVoices() : [];
  const usable = voices.filter((it) => /^en/i.test(it.lang) && (it.localService || isFlite(it)));
  // A Mac lists its joke voices among the others, and before them.
  const plain = usable.find(({ name }) => /^(Samantha|Daniel)/.test(name));
  return usable.find((it) => it.default) ?? plain ?? usable[0];
}

/** Call it in a tap. iOS speaks only once a line has been started inside one. */
export function unlockSpeech(): void {
  if ('speechSynthesis' in window) speechSynthesis.speak(new SpeechSynthesisUtterance(''));
}

export class Speaker {
  #ring: (strikes: Strikes) => void;
  #speech: SpeechView | null = null;
  /** The ids of the listed lines that have been begun. None before the first view. */
  #begun?: number[];
  /** The utterance is held, since one that is collected reports no end. */
  #saying?: { id: number; utterance?: SpeechSynthesisUtterance };
  #soon?: ReturnType<typeof setTimeout>;
  #hasWaitedForVoices = false;

  constructor(ring: (strikes: Strikes) => void) {
    this.#ring = ring;
  }

  hear(speech: SpeechView | null): void {
    const lines = speech?.lines ?? [];
    // A page that has just been loaded again may have said the payments already.
    const begun = this.#begun ?? lines.filter((it) => it.lasts).map((it) => it.id);
    this.#begun = begun.filter((id) => lines.some((it) => it.id === id));
    this.#speech = speech;
    this.#goOnIn(AFTER_PAINT_MS);
  }

  #goOnIn(millis: number): void {
    clearTimeout(this.#soon);
    this.#soon = setTimeout(() => this.#goOn(), millis);
  }

  #goOn(): void {
    const { sound, lines = [] } = this.#speech ?? {};
    if (this.#saying) {
      const { id, utterance } = this.#saying;
      if (!utterance || lines.some((it) => it.id === id)) return;
      this.#saying = undefined;
      speechSynthesis.cancel();
      return this.#goOnIn(AFTER_PAINT_MS);
    }
    const line = lines.find(({ id }) => !this.#begun?.includes(id));
    if (!line) return;
    const chosen = sound === 'voice' ? localVoice() : undefined;
    if (sound === 'voice' && !chosen && !this.#hasWaitedForVoices) {
      this.#hasWaitedForVoices = true;
      return this.#goOnIn(VOICES_WITHIN_MS);
    }
    if (sound === 'voice') {
      if (!chosen && !voice.missing) showMessage(NO_VOICE);
      voice.missing = !chosen;
    }
    this.#begun?.push(line.id);
    if (chosen) this.#say(line, chosen);
    else this.#sound(line);
  }

  /** Gives the function that ends the line, which is also called after `millis`. */
  #begin(id: number, millis: number, utterance?: SpeechSynthesisUtterance): () => void {
    const saying = (this.#saying = { id, utterance });
    const end = (): void => {
      if (this.#saying !== saying) return;
      this.#saying = undefined;
      this.#goOnIn(0);
    };
    setTimeout(end, millis);
    return end;
  }

  #say(line: SpokenLine, chosen: SpeechSynthesisVoice): void {
    // Flite knows the plain Latin letters alone.
    const words = isFlite(chosen) ? line.words.normalize('NFD').replace(/[^ -~]/g, '') : line.words;
    if (!/[\p{L}\d]/u.test(words)) return this.#sound(line);
    const utterance = new SpeechSynthesisUtterance(words);
    const end = this.#begin(line.id, LINE_WITHIN_MS, utterance);
    Object.assign(utterance, { voice: chosen, lang: chosen.lang, onend: end });
    utterance.onerror = () => this.#saying?.utterance === utterance && this.#sound(line);
    speechSynthesis.speak(utterance);
  }

  #sound({ id, tone }: SpokenLine): void {
    if (tone) this.#ring(strikesOf(tone));
    this.#begin(id, tone ? TONE_MS : 0);
  }
}

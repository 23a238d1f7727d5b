// Requests to the laptop, and the little that a phone keeps between loads.
import type { NightAct } from '../ipc/generated/host';
import type { LessonAnswer, LessonAsk } from '../ipc/generated/lessons';
import type { PaperAsk, PaperTable } from '../ipc/generated/phones';
import type { ShareCard, ShareCardOf, Room } from '../ipc/generated/room';

/** The laptop answered, and said no. */
export class Refusal extends Error {
  constructor(
    readonly code: string,
    message: string,
  ) {
    super(message);
  }
}

/** The laptop did not answer. */
class NoAnswer extends Error {}

/** Whether a request was lost or turned away unread, so that the same one may yet succeed. */
export function isPassing(failure: unknown): boolean {
  if (failure instanceof Refusal) return failure.code === 'too-fast' || failure.code === 'too-slow';
  return failure instanceof NoAnswer;
}

type StoredKey = 'token' | 'invitation' | 'muted' | 'screen-sleeps';

const inMemory: Partial<Record<StoredKey, string | null>> = {};

export function stored(name: StoredKey): string | null {
  return name in inMemory ? (inMemory[name] ?? null) : (storage()?.getItem(name) ?? null);
}

export function store(name: StoredKey, value: string | null): void {
  inMemory[name] = value;
  if (value === null) storage()?.removeItem(name);
  else storage()?.setItem(name, value);
}

/** A browser that is set to block all cookies has none, and plays until the page is loaded again. */
function storage(): Storage | undefined {
  try {
    return localStorage;
  } catch {
    return undefined;
  }
}

/** `crypto.randomUUID` needs a secure context, which plain HTTP is not. */
export function randomId(): string {
  return crypto.getRandomValues(new Uint32Array(4)).join('-').padEnd(16, '-');
}

export function pause(millis: number): Promise<void> {
  return new Promise((over) => setTimeout(over, millis));
}

export async function post<Answer>(name: string, body: object, timeout = 8000): Promise<Answer> {
  const token = stored('token');
  const request: RequestInit = {
    method: 'POST',
    headers: token ? { authorization: `Bearer ${token}` } : {},
    body: JSON.stringify(body),
    signal: AbortSignal.timeout(timeout),
  };
  let reply: Response, answer;
  try {
    reply = await fetch(`/api/${name}`, request);
    answer = await reply.json();
  } catch {
    throw new NoAnswer('The laptop does not answer. Is this phone still on its Wi-Fi?');
  }
  if (!reply.ok) throw new Refusal(answer.code, answer.message);
  return answer;
}

export function askLessons(ask: LessonAsk): Promise<LessonAnswer> {
  return post('lessons', ask);
}

export function act(what: NightAct): Promise<null> {
  return post('night', what);
}

export function askPaper(ask: PaperAsk): Promise<PaperTable> {
  return post('paper', ask);
}

export async function askRoom(): Promise<Room> {
  return (await post<{ answer: Room }>('room', { ask: 'room' })).answer;
}

export async function askShareCard(of: ShareCardOf): Promise<ShareCard> {
  return (await post<{ answer: ShareCard }>('room', { ask: 'share-card', of })).answer;
}

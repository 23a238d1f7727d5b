import { asker } from '../ipc/ask';
import type { RoomAnswer, RoomAsk } from '../ipc/generated/room';

export const askRoom = asker<RoomAsk, RoomAnswer>('room');

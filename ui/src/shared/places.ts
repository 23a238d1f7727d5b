import type { Place } from '../ipc/generated/phones';

/** What a phone's place is called, on the phone and in the host's list. */
export function placeName(place: Place): string {
  if ('name' in place) return place.name;
  return place.place === 'middle' ? 'In the middle of the table' : 'Just watching';
}

import { stored } from '../browser/stored';

/** `crypto.randomUUID` does not exist on plain http, but this does. */
export const randomId = (): string =>
  Array.from(crypto.getRandomValues(new Uint8Array(16)), (byte) => byte.toString(16).padStart(2, '0')).join('');

const key = stored('key', '');

/** This browser's secret. Its seats belong to it. */
export function browserKey(): string {
  key.value ||= randomId();
  return key.value;
}

/** The name that this person last chose; empty until they choose one. */
export const myName = stored('name', '');

const MOST_ROOMS = 50;

/** Links of the rooms that this browser has been in, the latest first. */
export const myRooms = stored<readonly { readonly kind: 'r' | 'w'; readonly link: string }[]>('rooms', []);

// These only peek, so that an effect which calls them is not run again by its own change.
export function forgetRoom(link: string): void {
  myRooms.value = myRooms.peek().filter((room) => room.link !== link);
}

export function rememberRoom(kind: 'r' | 'w', link: string): void {
  myRooms.value = [{ kind, link }, ...myRooms.peek().filter((room) => room.link !== link)].slice(0, MOST_ROOMS);
}

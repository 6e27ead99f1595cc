import { signal } from '@preact/signals';
import { useEffect } from 'preact/hooks';
import { urlOf } from '../app/router';
import { type SharedAddress, sharedAddress } from './address';
import { get } from './api';

const shared = signal<SharedAddress>();
let asked = false;

/** Asks the server afresh where it can be reached. */
export async function refreshSharedAddress(): Promise<void> {
  asked = true;
  const site = await get('site');
  shared.value = sharedAddress(urlOf('.'), site.ok ? site : {});
  asked = site.ok;
}

/** Asks once, and again later if the server does not answer. */
export async function askSharedAddress(): Promise<void> {
  if (!asked) await refreshSharedAddress();
}

/** Nothing until the server has said where it can be reached, so that a wrong link is never copied. */
export function useSharedAddress(): SharedAddress | undefined {
  useEffect(() => void askSharedAddress(), []);
  return shared.value;
}

import type { Adapter, Site } from '@hairpin/shared/protocol/site';
import { computed, signal } from '@preact/signals';
import { useEffect } from 'preact/hooks';
import { urlOf } from '../browser/router';
import { stored } from '../browser/stored';
import { type SharedAddress, sharedAddress } from './address';
import { get } from './api';

const site = signal<Site>();
let lastPublicUrl: string | undefined;
let requests = 0;
let requestedAt = 0;

/** An answer this recent, such as the one that a lobby asks for ahead of need, is good enough to show. */
const FRESH_MS = 5000;

/** The adapter that this browser's links name, if one has been picked. */
export const chosenAdapter = stored<Adapter | undefined>('adapter', undefined);

/** Whether the public address has changed under this page, so that links already sent lead nowhere. */
export const addressChanged = signal(false);

const shared = computed(() => site.value && sharedAddress(urlOf('.'), site.value, chosenAdapter.value));

/** Asks the server afresh where it can be reached. */
export async function refreshSharedAddress(): Promise<void> {
  const request = ++requests;
  requestedAt = Date.now();
  const answer = await get('site');
  if (request !== requests) return;
  site.value = answer.ok ? answer : { tunnel: site.value?.tunnel };
  const { publicUrl } = site.value;
  if (publicUrl && lastPublicUrl && publicUrl !== lastPublicUrl) addressChanged.value = true;
  lastPublicUrl = publicUrl ?? lastPublicUrl;
}

/** Asks ahead of need, if this page never has. */
export async function askSharedAddress(): Promise<void> {
  if (requests === 0) await refreshSharedAddress();
}

/**
 * Nothing until the server has said where it can be reached, so that a wrong link is never copied. It asks again when
 * shown or returned to, since only a room hears of a change in the tunnel, and nobody hears of a change of network.
 */
export function useSharedAddress(): SharedAddress | undefined {
  useEffect(() => {
    const refresh = (): void => void refreshSharedAddress();
    if (Date.now() - requestedAt > FRESH_MS) refresh();
    addEventListener('focus', refresh);
    return () => removeEventListener('focus', refresh);
  }, []);
  return shared.value;
}

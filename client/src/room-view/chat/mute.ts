import type { Remark } from '@hairpin/shared/protocol/messages';
import { stored } from '../../browser/stored';

const MAX_MUTED = 100;

/** Muting affects only this browser, and nobody is told. */
export const chatMuted = stored('chat-muted', false);
const mutedPeople = stored<readonly string[]>('muted-people', []);

export const isMuted = (person: string): boolean => mutedPeople.value.includes(person);

export const isHeard = ({ person }: Remark): boolean => !chatMuted.value && !isMuted(person);

export function switchMute(person: string): void {
  const others = mutedPeople.value.filter((id) => id !== person);
  mutedPeople.value = isMuted(person) ? others : [...others, person].slice(-MAX_MUTED);
}

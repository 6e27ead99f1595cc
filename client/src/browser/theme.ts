import { computed, effect, type ReadonlySignal, signal } from '@preact/signals';
import { stored } from './stored';

/** Whether a media query matches, kept up to date. */
export function media(query: string): ReadonlySignal<boolean> {
  const list = matchMedia(query);
  const matches = signal(list.matches);
  list.addEventListener('change', () => {
    matches.value = list.matches;
  });
  return matches;
}

export const reducedMotion = media('(prefers-reduced-motion: reduce)');

const systemIsDark = media('(prefers-color-scheme: dark)');
const chosen = stored<'light' | 'dark' | 'system'>('theme', 'system');

export const isDark = computed(() => (chosen.value === 'system' ? systemIsDark.value : chosen.value === 'dark'));

/** Switching back to what the system has follows the system again. */
export function switchTheme(): void {
  if (isDark.value !== systemIsDark.value) chosen.value = 'system';
  else chosen.value = isDark.value ? 'light' : 'dark';
}

export function followTheme(): void {
  effect(() => {
    document.documentElement.dataset.theme = isDark.value ? 'dark' : 'light';
  });
}

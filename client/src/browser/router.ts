import { signal } from '@preact/signals';

/** The full address of a path such as `r/LINK`, under whatever sub-path the site is served from. */
export const urlOf = (path: string): string => new URL(path, document.baseURI).href;

const pathNow = (): string => location.pathname.slice(new URL(urlOf('.')).pathname.length).replace(/\/$/, '');

/** The page being shown. Each visit is a new object, even to the same path. */
export const visit = signal({ path: '', number: 0 });

function arrive(): void {
  visit.value = { path: pathNow(), number: visit.value.number + 1 };
}

/** Opens a page of this site. A plain `<a href="editor">` does the same. */
export function navigate(path: string): void {
  history.pushState(null, '', urlOf(path));
  arrive();
  scrollTo(0, 0);
}

/** Changes the address bar and leaves the page as it is. */
export const showAddress = (path: string): void => history.replaceState(null, '', urlOf(path));

function followLink(event: MouseEvent): void {
  const link = event.target instanceof Element ? event.target.closest('a') : null;
  const modified = event.button !== 0 || event.metaKey || event.ctrlKey || event.shiftKey || event.altKey;
  if (!link || modified || event.defaultPrevented || link.target || link.hasAttribute('download')) return;
  if (!link.href.startsWith(urlOf('.'))) return;
  event.preventDefault();
  navigate(link.href);
}

export function startRouter(): void {
  // The server's <base> is relative to the first address, so it is pinned before the address changes.
  document.querySelector('base')?.setAttribute('href', document.baseURI);
  addEventListener('popstate', arrive);
  addEventListener('click', followLink);
  arrive();
}

/** `params` holds what the route's groups matched. */
export interface PageProps {
  readonly params: readonly string[];
}

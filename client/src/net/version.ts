import { urlOf } from '../browser/router';

const versionOf = (page: Document): string | undefined =>
  page.querySelector<HTMLMetaElement>('meta[name="version"]')?.content;

/** The version of this page. The development server gives it none. */
export const pageVersion = (): string | undefined => versionOf(document);

/** Asks first, so that while a cluster runs two versions a page does not reload over and over. */
export async function reloadIfOutdated(): Promise<void> {
  const html = await fetch(urlOf('.'), { cache: 'no-store' })
    .then((response) => response.text())
    .catch(() => '');
  const served = versionOf(new DOMParser().parseFromString(html, 'text/html'));
  if (served && served !== pageVersion()) location.reload();
}

const FETCHED_WITHIN_MS = 60_000;

/** Hands the browser a file to save. */
export function download(name: string, type: string, contents: BlobPart): void {
  const href = URL.createObjectURL(new Blob([contents], { type }));
  Object.assign(document.createElement('a'), { href, download: name }).click();
  setTimeout(() => URL.revokeObjectURL(href), FETCHED_WITHIN_MS);
}

/** Stored data is not what was written. Any other fault in reading it lies with the database or the server. */
export class CorruptDataError extends Error {}

export function parseStored<T>(text: string): T {
  try {
    return JSON.parse(text);
  } catch {
    // The parser's own message quotes the text, which may hold a link.
    throw new CorruptDataError('A stored document is not JSON');
  }
}

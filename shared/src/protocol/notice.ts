import { noticeText } from '../text/en/notices';
import type { SourcesOf, ValuesIfAny } from '../text/messages';

type Sources = SourcesOf<typeof noticeText>;

/** Something to tell one person: a dropped plan, a timeout, a claim turned down. */
export type Notice = {
  [Code in keyof Sources]: ValuesIfAny<Sources[Code]> extends [infer Values]
    ? { readonly code: Code; readonly values: Values }
    : { readonly code: Code; readonly values?: never };
}[keyof Sources];

export const noticeInWords = ({ code, values }: Notice): string => noticeText(code, values as never);

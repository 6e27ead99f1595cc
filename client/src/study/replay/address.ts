/** Under the watch link, so that sharing a replay never gives away a seat. */
export const replayAddress = (watchLink: string, race: number): string => `w/${watchLink}/races/${race}`;

/** The page that shows one race, and leads to nothing else of its room. */
export const replayAddress = (raceLink: string): string => `races/${raceLink}`;

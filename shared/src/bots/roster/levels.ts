export const BOT_LEVELS = ['reckless', 'easy', 'normal', 'expert'] as const;
export type BotLevel = (typeof BOT_LEVELS)[number];

/** A bot's own stream of chance, apart from the race's dice. `SeededDice` is one. */
export interface BotRandom {
  fraction(): number;
}

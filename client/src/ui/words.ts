import type { BotLevel } from '@hairpin/shared/bots/roster/levels';
import { capital, counted } from '@hairpin/shared/commentary/words';
import type { Help } from '@hairpin/shared/protocol/room';
import type { GameId, TrackCard } from '@hairpin/shared/track/track';

export const GAME_WORDS: Readonly<Record<GameId, { readonly name: string; readonly line: string }>> = {
  vector: { name: 'Vector', line: 'Pen and graph paper. No luck, only momentum.' },
  delta: { name: 'Delta', line: 'Toy cars and dice. Push your luck, and ram.' },
};

export const BOT_WORDS: Readonly<Record<BotLevel, string>> = {
  reckless: 'Reckless',
  easy: 'Easy',
  normal: 'Normal',
  expert: 'Expert',
};

export const HELP_WORDS: Readonly<Record<Help, string>> = {
  none: 'None',
  stopping: 'Stopping distance',
  crashes: 'Crash warnings',
};

export { capital, counted };

export const lapsInWords = ({ circuit }: Pick<TrackCard, 'circuit'>, laps: number): string =>
  circuit ? counted(laps, 'lap') : 'A sprint';

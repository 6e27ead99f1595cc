import { chooseDelta } from '@hairpin/shared/bots/delta/choose';
import { describeChoice } from '@hairpin/shared/commentary/delta-choices';
import { RULES_VERSION } from '@hairpin/shared/engine/setup';
import { winner } from '@hairpin/shared/engine/standings';
import { preview } from '@hairpin/shared/games/delta/forecast/preview';
import type { DeltaChoice, DeltaPrompt, DeltaRace } from '@hairpin/shared/games/delta/state';
import { stockMachine } from '@hairpin/shared/games/delta/tables/cars';
import { isTurn } from '@hairpin/shared/games/delta/tables/templates';
import type { RaceEvent } from '@hairpin/shared/games/types';
import { PLAYER, type Practice } from '@hairpin/shared/practice/practice';
import { lessonText as t } from '@hairpin/shared/text/en/study/lessons';
import { type Advice, type Lesson, schoolTrack, type Tip } from './lesson';

const RIVAL = { colour: 'blue', number: 2, ...stockMachine('van', 'rookie') } as const;

const BOOST = 'straight!';

/** No chance in the bot's choices, so that a move that is taken back meets the same answer. */
const STEADY = { fraction: () => 0 };

/** What the coach can see. */
interface Situation {
  readonly race: DeltaRace;
  readonly prompt: DeltaPrompt;
  /** What a good driver would do. */
  readonly good: DeltaChoice;
  /** The player's templates so far. */
  readonly drives: readonly Extract<RaceEvent, { type: 'drove' }>[];
  /** What has happened since the player's last choice was offered. */
  readonly lately: readonly RaceEvent[];
}

type TipRule = readonly [when: (situation: Situation) => boolean, tip: Tip, choice?: string];

const asked =
  (kind: DeltaPrompt['kind']) =>
  (situation: Situation): boolean =>
    situation.prompt.kind === kind;
const turning = ({ good }: Situation): boolean => good.does === 'template' && isTurn(good.template);

/** The first that fits is said. */
const TIPS: readonly TipRule[] = [
  [asked('stop'), 'delta.spun'],
  [asked('pivot'), 'delta.pivot'],
  [asked('bonus'), 'delta.bonus'],
  [
    ({ lately }) => lately.some((event) => event.type === 'drove' && event.car === PLAYER && event.stop === 'edge'),
    'delta.edge',
  ],
  [(situation) => asked('gear')(situation) && situation.race.turn === 2, 'delta.nameGear'],
  [asked('gear'), 'delta.whichGear'],
  [({ drives }) => drives.length === 0, 'delta.template'],
  [({ lately }) => lately.some(({ type }) => type === 'rammed'), 'delta.rammed'],
  [({ drives, good }) => good.id === 'straight' && !drives.some(({ test }) => test), 'delta.boost', BOOST],
  [
    (situation) => turning(situation) && 'test' in situation.good && situation.good.test === 'forced',
    'delta.testedTurn',
  ],
  [turning, 'delta.bend'],
  [
    ({ race, prompt }) => prompt.choices.some((choice) => preview(race, PLAYER, choice).hits.length > 0),
    'delta.canRam',
  ],
  [({ race, prompt }) => race.turn <= 2 && prompt.choices.some(({ id }) => id.startsWith('name')), 'delta.goFirst'],
  [() => true, 'delta.gearIsMoves'],
];

function advise({ log, prompt: open }: Practice): Advice {
  const race = log.race as DeltaRace;
  if (race.cars[PLAYER]!.status === 'finished') return { tip: 'delta.finished' };
  if (!open) return { tip: 'delta.stalled', backTo: 0 };
  const prompt = open as DeltaPrompt;
  const byId = (id: string): DeltaChoice => (prompt.choices as readonly DeltaChoice[]).find((one) => one.id === id)!;
  const mine = (event: RaceEvent): boolean => 'car' in event && event.car === PLAYER;
  const since = log.steps.findLastIndex((events) => events[0] !== undefined && mine(events[0]));
  const best = chooseDelta(race, prompt, 'normal', STEADY);
  const drives = log.steps.flat().flatMap((event) => (event.type === 'drove' && mine(event) ? [event] : []));
  // Optional tests wait until they have been explained, and those of turns are left for later races.
  const dares = best === BOOST && drives.some(({ test }) => test);
  const situation: Situation = {
    race,
    prompt,
    good: byId(dares ? best : best.replace('!', '')),
    drives,
    lately: log.steps.slice(Math.max(0, since)).flat(),
  };
  const [, tip, choice = situation.good.id] = TIPS.find(([when]) => when(situation))!;
  const { path } = preview(race, PLAYER, byId(choice));
  const line = { points: path.length > 1 ? path : [], colour: '#ffc93c', style: 'dashed' } as const;
  const words = choice === BOOST ? t('boost') : describeChoice(race, PLAYER, byId(choice)).label;
  return { tip, hint: { choice, line, words } };
}

export const deltaLesson: Lesson = {
  scenario: (player, seed) => ({
    setup: {
      game: 'delta',
      rulesVersion: RULES_VERSION,
      laps: 1,
      options: [],
      entrants: [
        { ...player, ...stockMachine() },
        { ...RIVAL, name: t('instructor') },
      ],
    },
    track: schoolTrack('Skid Pan', 6.5, [
      [0, 0],
      [26, 0],
      [32, 6],
      [32, 16],
      [18, 16],
    ]),
    seed,
    rival: (race, prompt) => chooseDelta(race as DeltaRace, prompt as DeltaPrompt, 'easy', STEADY),
  }),
  advise,
  farewell: ({ log }) => `${t(winner(log.race) === PLAYER ? 'delta.won' : 'delta.lost')} ${t('delta.summary')}`,
};

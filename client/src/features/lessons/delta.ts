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
import { type Advice, type Lesson, schoolTrack } from './lesson';

const RIVAL = { name: 'Instructor', colour: 'blue', number: 2, ...stockMachine('van', 'rookie') } as const;

const BOOST = 'straight!';

/** No botRandom, so that a move that is taken back meets the same answer. */
const STEADY = { fraction: () => 0 };

/** What the coach can see. */
interface View {
  readonly race: DeltaRace;
  readonly prompt: DeltaPrompt;
  /** What a good driver would do. */
  readonly good: DeltaChoice;
  /** The player's templates so far. */
  readonly drives: readonly Extract<RaceEvent, { type: 'drove' }>[];
  /** What has happened since the player's last choice was offered. */
  readonly lately: readonly RaceEvent[];
}

type Tip = readonly [when: (view: View) => boolean, title: string, text: string, choice?: string];

const asked =
  (kind: DeltaPrompt['kind']) =>
  (view: View): boolean =>
    view.prompt.kind === kind;
const turning = ({ good }: View): boolean => good.does === 'template' && isTurn(good.template);

/** The first that fits is said. */
const TIPS: readonly Tip[] = [
  [
    asked('stop'),
    'You lost control',
    'The car has spun and lost gears. Stop dead to face any way next turn, or carry on.',
  ],
  [asked('pivot'), 'Turn on the spot', 'A car that starts a turn in gear 0 may face any way. Point it down the road.'],
  [
    asked('bonus'),
    'A success earns a bonus',
    'A boost is 8 cm more, and out of a turn it needs a roll. A drift turns you further. Or just carry on.',
  ],
  [
    ({ lately }) => lately.some((event) => event.type === 'drove' && event.car === PLAYER && event.stop === 'edge'),
    'The edge stops you dead',
    'You are in gear 0. Point at a template before you play it: the board shows whether it fits.',
  ],
  [
    (view) => asked('gear')(view) && view.race.turn === 2,
    'Name a gear',
    'Each turn everyone names a gear in secret, and lays that many templates. One up or down is free. More needs a roll.',
  ],
  [
    asked('gear'),
    'Fast or safe?',
    'A higher gear means more moves, but Sharp needs a roll from gear 3, and Gentle from 5.',
  ],
  [
    ({ drives }) => drives.length === 0,
    'Lay a template',
    'Your car follows a piece of card. Point at one, or tap it once, to see where it ends. Then play it.',
  ],
  [
    ({ lately }) => lately.some(({ type }) => type === 'rammed'),
    'That was a ram',
    'Drive into a car and you both test Handling. The loser spins. The log tells each roll.',
  ],
  [
    ({ drives, good }) => good.id === 'straight' && !drives.some(({ test }) => test),
    'Push your luck',
    'Boost rolls two dice, driver and car. Both pass: 8 cm extra. Neither: half a move. The bar shows the odds.',
    BOOST,
  ],
  [
    (view) => turning(view) && 'test' in view.good && view.good.test === 'forced',
    'A turn at speed is tested',
    'One die of the two must pass, or you lose control. The red end of the bar is the chance of trouble.',
  ],
  [turning, 'Take the bend', 'Gentle turns 45° and Sharp 90°. A template with no bar has only one way to end.'],
  [
    ({ race, prompt }) => prompt.choices.some((choice) => preview(race, PLAYER, choice).hits.length > 0),
    'The van is in reach',
    'A template marked “ram” drives into it. You both roll, and the loser spins: the red in its bar is your risk. Ram it, or go round.',
  ],
  [
    ({ race, prompt }) => race.turn <= 2 && prompt.choices.some(({ id }) => id.startsWith('name')),
    'You won the roll to go first',
    'Just drive, or make the other car go first to get it out of your way.',
  ],
  [
    () => true,
    'Your gear is your moves',
    'Cars take one template each until their gear runs out. First over the line wins.',
  ],
];

function advise({ log, prompt: open }: Practice): Advice {
  const race = log.race as DeltaRace;
  if (race.cars[PLAYER]!.status === 'finished')
    return { title: 'Over the line', text: 'That is the heart of the game.' };
  if (!open) return { title: 'Going nowhere', text: 'A car that makes no progress is retired.', backTo: 0 };
  const prompt = open as DeltaPrompt;
  const byId = (id: string): DeltaChoice => (prompt.choices as readonly DeltaChoice[]).find((one) => one.id === id)!;
  const mine = (event: RaceEvent): boolean => 'car' in event && event.car === PLAYER;
  const since = log.steps.findLastIndex((events) => events[0] !== undefined && mine(events[0]));
  const best = chooseDelta(race, prompt, 'normal', STEADY);
  const drives = log.steps.flat().flatMap((event) => (event.type === 'drove' && mine(event) ? [event] : []));
  // Optional tests wait until they have been explained, and those of turns are left for later races.
  const dares = best === BOOST && drives.some(({ test }) => test);
  const view: View = {
    race,
    prompt,
    good: byId(dares ? best : best.replace('!', '')),
    drives,
    lately: log.steps.slice(Math.max(0, since)).flat(),
  };
  const [, title, text, choice = view.good.id] = TIPS.find(([when]) => when(view))!;
  const { path } = preview(race, PLAYER, byId(choice));
  const line = { points: path.length > 1 ? path : [], colour: '#ffc93c', style: 'dashed' } as const;
  const words = choice === BOOST ? 'Boost' : describeChoice(race, PLAYER, byId(choice)).label;
  return { title, text, hint: { choice, line, words } };
}

export const deltaLesson: Lesson = {
  outing: (player, seed) => ({
    setup: {
      game: 'delta',
      rulesVersion: RULES_VERSION,
      laps: 1,
      options: [],
      entrants: [{ ...player, ...stockMachine() }, RIVAL],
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
  farewell: ({ log }) =>
    `${winner(log.race) === PLAYER ? 'You beat the instructor.' : 'The van got there first, this time.'} Name a gear, lay that many templates, and mind the odds. In a race, the ? button has the rest.`,
};

import { chanceInWords, meetingTags } from '@hairpin/shared/commentary/delta-outlook';
import { type Outlook, outlook } from '@hairpin/shared/games/delta/forecast/outlook';
import { preview as previewOf } from '@hairpin/shared/games/delta/forecast/preview';
import type { DeltaChoice, DeltaPrompt, DeltaRace, GearChoice, Preview } from '@hairpin/shared/games/delta/state';
import { type Side, TEMPLATES } from '@hairpin/shared/games/delta/tables/templates';
import { type Point, SQUARE } from '@hairpin/shared/geometry/point';
import { memo } from '@hairpin/shared/memo';
import { boardText } from '@hairpin/shared/text/en/race/board';
import { circle, drawing, fill, pill, placed, polyline, rounded, stroke } from '../art/pen';
import { roadAhead } from '../art/route';
import { boundingBox } from '../scene/box';
import { colourOf, mix, textOn } from '../scene/colours';
import { towards } from '../scene/motion';
import type { PendingDecision } from '../scene/props';
import type { ChoiceOverlay, Drawing, HitTarget } from '../scene/scene';
import { carArt, outlineOf } from './car-art';
import { angleOf, onCar, type Placement, placementOf } from './placement';
import { type Card, centreLine, paintStrip, paintToken, TOKEN, templateCard } from './templates';

const DANGER = '#e02d2d';
const CONTACT = '#e07b00';
const SAFE = '#14853f';
/** Gentle and Swerve end on the same spot, so tokens lie beyond the ends, where the two have parted. */
const TOKEN_BEYOND = 58;
const STRIP = 13;

export const SQUARES_A_MOVE = TEMPLATES.straight.legs[0]![1] / SQUARE;

/** A choice that can be picked on the board. */
interface ChoiceToken {
  readonly choice: DeltaChoice;
  /** From the car to the token. */
  readonly line: readonly Point[];
  readonly icon: readonly Point[] | string;
  readonly end: Preview['end'];
  readonly warning: string | undefined;
}

const warningOf = ({ meets }: Outlook): string | undefined =>
  meets && { edge: DANGER, ram: CONTACT, finish: SAFE }[meets];

function cardOf(choice: DeltaChoice): readonly [Card, Side] | undefined {
  if (choice.does === 'template') return [choice.template, choice.side];
  return choice.does === 'boost' || choice.does === 'rev' ? ['boost', 0] : undefined;
}

function tokenFor(race: DeltaRace, car: number, choice: DeltaChoice): ChoiceToken[] {
  const placement = placementOf(race.cars[car]!);
  const token = (line: readonly Point[], icon: ChoiceToken['icon']): ChoiceToken[] => [
    {
      choice,
      line: line.map((point) => onCar(placement, point)),
      icon,
      end: previewOf(race, car, choice).end,
      warning: warningOf(outlook(race, car, choice)),
    },
  ];
  const card = cardOf(choice);
  if (card) {
    if (choice.does === 'template' && choice.test === 'optional') return [];
    const line = centreLine(...card, card[0] === 'brake' ? TOKEN_BEYOND / 2 : TOKEN_BEYOND);
    return token(line, card[0] === 'brake' ? boardText('brakeInitial') : centreLine(...card, 0));
  }
  if (!('by' in choice)) return [];
  const line: Point[] = [[0, 0], towards([0, 0], angleOf(choice.by), 72)];
  return token(line, line);
}

const tokenCache: (race: DeltaRace) => Map<number, ChoiceToken[]> = memo(() => new Map());

function tokensFor(race: DeltaRace, { car, choices }: DeltaPrompt): ChoiceToken[] {
  const known = tokenCache(race);
  if (!known.has(car))
    known.set(
      car,
      choices.flatMap((choice) => tokenFor(race, car, choice)),
    );
  return known.get(car)!;
}

const halo = ({ at, angle }: Placement, colour: string): Drawing =>
  drawing(boundingBox([at], 62), (pen) =>
    placed(pen, at, angle, () => {
      const ring = rounded([0, 0], 94, 54, 18);
      fill(pen, ring, `${colour}55`);
      stroke(pen, ring, colour, Math.max(2.5, 1.5 * pen.px));
    }),
  );

const label = (text: string, at: Point, colour: string, ink?: string): Drawing =>
  drawing(boundingBox([at]), (pen) => pill(pen, text, at, colour, ink), 12 + 5 * text.length);

function ghost(race: DeltaRace, car: number, { at, angle }: Placement, rim: string): Drawing {
  const entrant = race.entrants[car]!;
  return drawing(boundingBox([at], 52), (pen) =>
    placed(pen, at, angle, () => {
      stroke(pen, outlineOf(entrant.car.model), rim, Math.max(3, 2 * pen.px));
      pen.ctx.globalAlpha = 0.6;
      carArt(entrant).draw(pen);
    }),
  );
}

/** About how far down the road a gear goes in one turn, with a dot for each move. */
function drawReach(race: DeltaRace, car: number, choice: GearChoice): Drawing[] {
  const { gear } = choice;
  const ahead = outlook(race, car, choice);
  const [best, ...others] = ahead.outcomes;
  const text =
    others.length > 0
      ? boardText('gearWithChance', { gear, chance: chanceInWords(ahead, best!.chance) })
      : boardText('gear', { gear });
  const { at, angle } = placementOf(race.cars[car]!);
  const { colour } = race.entrants[car]!;
  const road = roadAhead(race.track, at, angle, Math.round(gear * SQUARES_A_MOVE) + 1).map((waypoint) => waypoint.at);
  const line = [at, ...road.slice(2)];
  const reach = drawing(boundingBox(line, 24), (pen) => {
    stroke(pen, polyline(line), `${colourOf(colour)}66`, 40);
    for (let move = 1; move <= gear; move++) {
      fill(pen, circle(road[Math.round(move * SQUARES_A_MOVE)] ?? line.at(-1)!, 6), '#ffffff');
    }
  });
  return gear > 0 ? [reach, label(text, line.at(-1)!, colourOf(colour), textOn(colour))] : [];
}

function drawOutcome(race: DeltaRace, car: number, choice: DeltaChoice): Pick<ChoiceOverlay, 'under' | 'over'> {
  if (choice.does === 'gear') return { under: drawReach(race, car, choice), over: [] };
  if (choice.does === 'name') return { under: [halo(placementOf(race.cars[choice.car]!), '#ffffff')], over: [] };
  const card = cardOf(choice);
  if (!card && !('by' in choice)) return { under: [], over: [] };
  const outcome = previewOf(race, car, choice);
  const ahead = outlook(race, car, choice);
  const from = placementOf(race.cars[car]!);
  const end = placementOf(outcome.end);
  const under = outcome.hits.map((hit) => halo(placementOf(race.cars[hit]!), CONTACT));
  const over = [ghost(race, car, end, warningOf(ahead) ?? '#ffffff')];
  if (card) {
    under.unshift(
      drawing(boundingBox([from.at], 225), (pen) =>
        placed(pen, from.at, from.angle, () => templateCard(...card).draw(pen)),
      ),
    );
  }
  const text = meetingTags(race, ahead).join(' · ');
  if (text) over.push(label(text, [end.at[0], end.at[1] + (end.at[1] > from.at[1] ? 56 : -56)], warningOf(ahead)!));
  return { under, over };
}

/** The strips that lead to each token. They give way to a template at its true size when one is pointed at. */
const drawFan = (tokens: readonly ChoiceToken[], faint: boolean): Drawing =>
  drawing(
    boundingBox(
      tokens.flatMap(({ line }) => line),
      STRIP,
    ),
    (pen) => {
      for (const { line } of tokens.toReversed()) {
        if (faint) stroke(pen, polyline(line), 'rgba(244, 227, 195, 0.3)', 2.5, [2, 7]);
        else paintStrip(pen, line, STRIP);
      }
    },
  );

function drawToken({ line, icon, warning }: ChoiceToken, angle: number, chosen: boolean): Drawing {
  const at = line.at(-1)!;
  return drawing(boundingBox([at], TOKEN + 5), (pen) => paintToken(pen, at, angle, { icon, rim: warning, chosen }));
}

function targetOf({ choice, line, end }: ChoiceToken): HitTarget {
  const bonnet = cardOf(choice) ? [onCar(placementOf(end), [30, 0])] : [];
  return { id: choice.id, points: [line.at(-1)!, ...bonnet], reach: 1.8 * TOKEN };
}

export function deltaChoices(decision: PendingDecision, preview: string | undefined): ChoiceOverlay {
  const race = decision.race as DeltaRace;
  const prompt = decision.prompt as DeltaPrompt;
  const { car } = prompt;
  const placement = placementOf(race.cars[car]!);
  const pointed = prompt.choices.find(({ id }) => id === preview);
  const { under, over } = pointed ? drawOutcome(race, car, pointed) : { under: [], over: [] };
  const tokens = tokensFor(race, prompt);
  const tokenDrawings = tokens.map((token) =>
    drawToken(token, placement.angle, token.choice.id === preview?.replace('!', '')),
  );
  const glow = halo(placement, mix(colourOf(race.entrants[car]!.colour), '#ffffff', 0.45));
  const imagined = decision.planning ? [ghost(race, car, placement, '#ffffff')] : [];
  // Tokens go over the ghost, which comes first, and under any words.
  return {
    under: [drawFan(tokens, !decision.mine || over.length > 0), glow, ...under],
    over: [...imagined, ...over.slice(0, 1), ...(decision.mine ? tokenDrawings : []), ...over.slice(1)],
    targets: tokens.map(targetOf),
  };
}

import type { Dice } from '@hairpin/shared/dice/dice';
import { SeededDice } from '@hairpin/shared/dice/seeded';
import { diceRule } from '@hairpin/shared/games/delta/rules/dice';
import { SKILL_IDS } from '@hairpin/shared/games/delta/tables/skills';
import { PART_IDS } from '@hairpin/shared/garage/parts';
import { type ItemId, offersTo, type ShopOffer } from '@hairpin/shared/garage/shop';
import { NEW_TEAM, type Team, teamMachine } from '@hairpin/shared/garage/team';
import { botsShop } from '@hairpin/shared/series/bot-shopping';
import { updateDraw } from '@hairpin/shared/series/draw';
import { podium, recordRace } from '@hairpin/shared/series/results';
import { isOver, newSeries, optionsIn, type SeriesPlan, starters, venueOf } from '@hairpin/shared/series/series';
import { percent } from '../figures';
import { inPercent, type Lap, savingsIn } from './fit';
import { lapsOf, type Run, race, TRACKS, trackFor } from './races';

const PLAN: SeriesPlan = {
  format: 'campaign',
  calendar: TRACKS.slice(0, 5).map((id) => ({
    id,
    name: id,
    laps: 1,
    circuit: true,
    length: 0,
    field: { vector: 4, delta: 4 },
  })),
  heatSize: 4,
  qualifiers: 1,
};

const ITEMS: readonly ItemId[] = [...PART_IDS, 'grade', ...SKILL_IDS];

/** Every stage of an item, in the order of buying. */
function stagesOf(run: Run, item: ItemId, team: Team = NEW_TEAM): ShopOffer[] {
  const offer = offersTo(diceRule(run), team).find((candidate) => candidate.item === item);
  return offer ? [offer, ...stagesOf(run, item, offer.after)] : [];
}

/** A team that has all or none of each item, by the toss of a coin. */
function anyTeam(run: Run, dice: Dice): { team: Team; has: Record<string, number> } {
  let team = NEW_TEAM;
  const has: Record<string, number> = {};
  for (const item of ITEMS) {
    has[item] = dice.roll(2) - 1;
    if (has[item]) team = stagesOf(run, item, team).at(-1)!.after;
  }
  return { team, has };
}

/** The built-in tracks that are all corners. */
const TIGHT = ['pizza-box', 'bookshelf', 'jigsaw'];

const SITUATIONS: Readonly<Record<string, (factors: Lap['factors']) => boolean>> = {
  tight: ({ track }) => TIGHT.includes(track as string),
  open: ({ track }) => !TIGHT.includes(track as string),
};

/** What each item saves, fully fitted, and then its value for money on each kind of track. */
export function shop(run: Run): void {
  const { count, seed } = run;
  const dice = new SeededDice(seed);
  const options = [...optionsIn(PLAN, run.options)];
  const laps = Array.from({ length: count }, (_, n): Lap[] => {
    const four = Array.from({ length: 4 }, () => anyTeam(run, dice));
    const machines = four.map(({ team }) => teamMachine(diceRule(run), team));
    const track = trackFor(n);
    return lapsOf(
      race(machines, track, options, `${seed}:${n}`),
      track,
      four.map(({ has }) => has),
    );
  }).flat();
  const overall = savingsIn(laps);
  const situations = Object.entries(SITUATIONS).map(([name, holds]) => ({
    name,
    saving: savingsIn(laps.filter(({ factors }) => holds(factors))),
  }));
  const rows = ITEMS.map((item) => {
    const stages = stagesOf(run, item);
    const price = stages.reduce((sum, stage) => sum + stage.price, 0);
    const unit = stages[0]!.currency === 'money' ? 1000 : 10;
    const values = situations.flatMap(({ name, saving }) => {
      const { saved } = saving(item, 0, 1);
      return [
        [`${name} %`, percent(saved)],
        [`${name} value`, percent((saved * unit) / price)],
      ];
    });
    return [item, { price, ...inPercent(overall(item, 0, 1)), ...Object.fromEntries(values) }];
  });
  console.table(Object.fromEntries(rows));
  console.log('A value is the percent saved for each $1,000 or 10 XP.');
}

/** Whole campaigns between four equal bots, through the rules that a room runs. */
export function titles(run: Run): void {
  const rule = diceRule(run);
  const options = [...optionsIn(PLAN, run.options)];
  const bots = ['a', 'b', 'c', 'd'];
  const byFirstPlace = bots.map(() => 0);
  for (let n = 0; n < run.count; n++) {
    let series = updateDraw(newSeries(PLAN), bots);
    for (let round = 0; !isOver(series); round++) {
      const field = starters(series);
      const machines = field.map((id) => teamMachine(rule, series.teams[id]!));
      const played = race(machines, venueOf(series, round).id, options, `${run.seed}:${n}:${round}`);
      series = botsShop(rule, updateDraw(recordRace(series, played.race, field, round + 1), bots), bots);
    }
    byFirstPlace[series.rounds[0]![0]!.result!.order.indexOf(podium(series)[0]!)]!++;
  }
  console.table(
    byFirstPlace.map((won, place) => ({ 'place in race 1': place + 1, 'titles %': percent(won / run.count) })),
  );
}

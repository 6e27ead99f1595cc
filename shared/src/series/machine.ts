import type { RuleOption } from '../engine/setup';
import { diceRule } from '../games/delta/rules/dice';
import { type CarModel, type DriverGrade, type Machine, stockMachine } from '../games/delta/tables/cars';
import { balanced } from '../garage/balance';
import type { Build } from '../garage/build';
import { withHandicap } from '../garage/handicap';
import { NEW_TEAM, teamMachine } from '../garage/team';
import type { Series } from './series';

interface RoomChoices {
  readonly settings: { readonly options: readonly RuleOption[]; readonly ownCars: boolean; readonly balanced: boolean };
  readonly series?: Series | undefined;
}

/** A seat's choice of car and driver. */
interface SeatChoices {
  readonly id: string;
  readonly model: CarModel;
  readonly grade: DriverGrade;
  readonly build: Build | null;
  readonly handicap: number;
}

function chosen({ settings, series }: RoomChoices, { id, model, grade, build }: SeatChoices): Machine {
  if (series?.format === 'campaign') return teamMachine(diceRule(settings), series.teams[id] ?? NEW_TEAM);
  if (!settings.ownCars) return stockMachine();
  // The budget has already made a custom car a match for the default one.
  if (build) return { car: build, driver: { grade: settings.balanced ? 'professional' : grade, skills: [] } };
  return settings.balanced ? balanced(model) : stockMachine(model, grade);
}

/** What a seat would bring to a room's next Delta race. */
export const machineOf = (room: RoomChoices, seat: SeatChoices): Machine =>
  withHandicap(chosen(room, seat), seat.handicap);

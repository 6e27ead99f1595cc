import { diceRule } from '../games/delta/rules/dice';
import { type Machine, stockMachine } from '../games/delta/tables/cars';
import { balanced } from '../garage/balance';
import { withHandicap } from '../garage/handicap';
import { NEW_TEAM, teamMachine } from '../garage/team';
import type { Seat, Settings } from '../protocol/room';
import type { Series } from './series';

interface Meeting {
  readonly settings: Pick<Settings, 'options' | 'ownCars' | 'balanced'>;
  readonly series?: Series | undefined;
}

type Entry = Pick<Seat, 'id' | 'model' | 'grade' | 'build' | 'handicap'>;

function chosen({ settings, series }: Meeting, { id, model, grade, build }: Entry): Machine {
  if (series?.format === 'campaign') return teamMachine(diceRule(settings), series.teams[id] ?? NEW_TEAM);
  if (!settings.ownCars) return stockMachine();
  // The budget has already made a custom car a match for the default one.
  if (build) return { car: build, driver: { grade: settings.balanced ? 'professional' : grade, skills: [] } };
  return settings.balanced ? balanced(model) : stockMachine(model, grade);
}

/** What a seat would bring to a room's next Delta race. */
export const machineOf = (room: Meeting, seat: Entry): Machine => withHandicap(chosen(room, seat), seat.handicap);

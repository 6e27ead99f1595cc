import { diceRule } from '@hairpin/shared/games/delta/rules/dice';
import { BUDGET, priceOf } from '@hairpin/shared/garage/build';
import { buy } from '@hairpin/shared/garage/shop';
import { type Refusal, refuse } from '@hairpin/shared/refusal';
import { fundsOf } from '@hairpin/shared/series/prize-money';
import { replan } from '@hairpin/shared/series/replan';
import { raceWinner, rerun, walkover } from '@hairpin/shared/series/results';
import { heatAt, MAX_ENTRANTS, newSeries, type Series, type Venue } from '@hairpin/shared/series/series';
import { MAX_CARS } from '@hairpin/shared/track/track';
import type { RoomRecord } from '../../store/schema/records';
import { NO_TRACK } from '../../tracks/track-cache';
import { changeSeat, NO_SEAT, NOT_YOURS, noSeatFree, RACING, seatById, withBot, withWins } from '../record/seats';
import { updateSeries } from '../record/series';
import { changeRoom, type Outcome } from '../state/outcome';
import type { Handlers } from './handlers';
import { checkPlanFits } from './series-settings';

const NO_SERIES = refuse('no-series');

/** Changes the room's series, which can be done only between races. */
function amend(room: RoomRecord, change: (series: Series) => Series | Refusal): Outcome | Refusal {
  if (room.status === 'racing') return RACING;
  const series = room.series ? change(room.series) : NO_SERIES;
  return 'ok' in series ? series : changeRoom(updateSeries({ ...room, series }));
}

/** The last race's results no longer say where things stand. */
const inLobby = (room: RoomRecord): RoomRecord => (room.status === 'results' ? { ...room, status: 'lobby' } : room);

type Types = 'series' | 'end-series' | 'walkover' | 'rerun' | 'fill' | 'handicap' | 'sit-out' | 'buy' | 'build';

export const seriesCommands: Handlers<Types> = {
  async series({ room }, _, { plan: wanted }, { tracks }) {
    if (room.status === 'racing') return RACING;
    const calendar: Venue[] = [];
    for (const { id, laps } of wanted.calendar) {
      const card = await tracks.card(id);
      if (!card) return NO_TRACK;
      calendar.push({ ...card, laps: card.circuit ? laps : 1 });
    }
    const plan = { ...wanted, calendar };
    const game = plan.format === 'campaign' ? 'delta' : room.settings.game;
    const series = checkPlanFits(plan, game) ?? replan(room.series, plan);
    if ('ok' in series) return series;
    const settings = { ...room.settings, game, seats: room.series ? room.settings.seats : MAX_ENTRANTS };
    return changeRoom(updateSeries({ ...(room.series ? room : inLobby(room)), settings, series }));
  },

  'end-series'({ room }, _, { again }) {
    if (again) return amend(inLobby(room), newSeries);
    if (room.status === 'racing') return RACING;
    const { series, ...rest } = inLobby(room);
    // Nobody loses a seat. With too many for one race, `start` says so.
    const seats = Math.max(room.seats.length, Math.min(room.settings.seats, MAX_CARS));
    if (!series) return NO_SERIES;
    const { format, calendar, heatSize, qualifiers } = series;
    const lastPlan = { format, calendar, heatSize, qualifiers };
    return changeRoom({ ...rest, settings: { ...room.settings, seats }, lastPlan });
  },

  walkover: ({ room }, _, { round, heat, order }) =>
    amend(inLobby(room), (series) => walkover(series, { round, heat }, order)),

  rerun({ room }, _, place) {
    const wiped = room.series && heatAt(room.series, place);
    return amend(withWins(inLobby(room), wiped && raceWinner(wiped), -1), (series) => rerun(series, place));
  },

  fill({ room }, _, { level, seats }) {
    let filled = room;
    while (filled.seats.length < seats) {
      const refusal = noSeatFree(filled);
      if (refusal) return refusal;
      filled = withBot(filled, level);
    }
    return changeRoom(filled);
  },

  handicap({ room }, _, { seat, handicap }) {
    if (room.status === 'racing') return RACING;
    return seatById(room, seat) ? changeRoom(changeSeat(room, seat, { handicap })) : NO_SEAT;
  },

  'sit-out'({ room }, sender, { seat: id, on }) {
    const seat = seatById(room, id);
    if (!seat) return NO_SEAT;
    if (seat.owner !== sender.id && !sender.isHost) return NOT_YOURS;
    return amend(room, (series) => {
      const others = series.absent.filter((entrant) => entrant !== id);
      return { ...series, absent: on ? [...others, id] : others };
    });
  },

  buy({ room }, sender, { seat, item, price }) {
    if (seatById(room, seat)?.owner !== sender.id) return NOT_YOURS;
    return amend(room, (series) => {
      if (series.format !== 'campaign') return refuse('no-shop');
      const team = buy(diceRule(room.settings), series.teams[seat]!, fundsOf(series, seat), item, price);
      return 'ok' in team ? team : { ...series, teams: { ...series.teams, [seat]: team } };
    });
  },

  build({ room }, sender, { seat: id, build }) {
    const seat = seatById(room, id);
    if (!seat) return NO_SEAT;
    if (seat.bot ? !sender.isHost : seat.owner !== sender.id) return NOT_YOURS;
    const price = priceOf(build);
    if (price > BUDGET) return refuse('too-dear.car', { price, budget: BUDGET });
    return changeRoom(changeSeat(room, id, { build, parked: null }));
  },
};

import { inMillimetres } from '../../../geometry/point';
import { toNextGate } from '../../../track/query/distance';
import { openRace } from '../../play';
import { setupFor, TestRace } from '../../testing/test-race';

/** A race in round 1, with the cars where the test puts them, moving in the order given. */
export function underWay(track, placed, settings = {}) {
  const race = openRace(setupFor('vector', placed.length, settings), track);
  const cars = placed.map(({ at, speed = [0, 0], gates = 0 }, car) => {
    const progress = { gates, toGo: toNextGate(race, gates, inMillimetres(at)) };
    return { ...race.cars[car], ...progress, furthest: progress, at, speed, onTrack: true };
  });
  const order = [...placed.keys()];
  const run = new TestRace({ ...race, cars, order, queue: order, round: 1, first: 0 });
  run.play({ type: 'start' });
  return run;
}

/** Answers the first open prompt with each choice in turn. */
export function playOn(run, ...choices) {
  return choices.flatMap((choice) => run.choose(run.prompts[0].car, choice));
}

export const times = (count, choice) => Array(count).fill(choice);

export const pointsOffered = (run) => run.prompts[0].choices.map(({ at }) => `${at}`);

export const typesOf = (events) => events.map(({ type }) => type);

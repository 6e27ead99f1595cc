import type { Planning } from '../../engine/planning';
import { withCar } from '../../engine/race';
import { landings } from './landings';
import type { VectorEvent, VectorPrompt, VectorRace } from './state';

export const vectorPlanning: Planning<VectorRace, VectorEvent, VectorPrompt> = {
  orders: [],
  byOrder: () => undefined,
  plans: (prompt) => prompt.kind === 'move',
  isMove: (event, car) => event.type === 'moved' && event.car === car,
  stance: (race, car) => `${race.cars[car]!.at} ${race.cars[car]!.speed}`,
  // Every legal Vector move is clear: points that are off or closed are not choices.
  isClear: () => true,

  ahead(now, car, choices) {
    if (now.cars[car]!.status !== 'running' || !now.cars[car]!.onTrack) return undefined;
    // Rivals will have moved by then, so they close no points here.
    const open = (race: VectorRace) => landings(race, race.cars[car]!).filter(({ status }) => status === 'open');
    let race = now;
    for (const choice of choices) {
      const point = open(race).find(({ id }) => id === choice);
      if (!point || point.finishAt <= 1) return undefined;
      race = withCar(race, car, { at: point.at, speed: point.speed, gates: point.gates });
    }
    const next = open(race);
    return next.length > 0 ? { race, prompt: { kind: 'move', car, choices: next } } : undefined;
  },
};

import type { Race } from '@hairpin/shared/games/types';
import { useState } from 'preact/hooks';
import type { Session } from '../../net/session';
import type { Plans } from '../../race-view/model/props';
import { ordersFor } from './seats';

/** The plans that the server holds, with a change that is still on its way shown at once, so quick clicks add up. */
export function usePlans(session: Session, race: Race): Plans {
  const [sent, setSent] = useState<Plans['moves']>({});
  return {
    moves: { ...session.plans.value, ...sent },
    ordersFor: (car) => ordersFor(session, race, car),
    async onChange(car, moves) {
      setSent((before) => ({ ...before, [car]: moves }));
      await session.act({ type: 'plan', car, moves: [...moves] });
      setSent((before) => Object.fromEntries(Object.entries(before).filter(([, unanswered]) => unanswered !== moves)));
    },
  };
}

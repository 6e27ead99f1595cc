import { followPlan, remaining } from '@hairpin/shared/engine/follow-plan';
import { MAX_PLAN, type PlannedMove } from '@hairpin/shared/engine/planning';
import { gameOf, prompts } from '@hairpin/shared/games/play';
import type { Prompt } from '@hairpin/shared/games/types';
import { useMemo, useRef, useState } from 'preact/hooks';
import type { BoardLine, PendingDecision } from '../../board/scene/props';
import { useBriefLock } from '../../ui/hooks/useBriefLock';
import type { PadOptions } from '../model/presenter';
import type { RaceViewProps } from '../model/props';
import { planLine } from './planLine';

export interface Planner {
  readonly on: boolean;
  readonly moves: readonly PlannedMove[];
  toggle(): void;
  /** Keeps this many moves. */
  cut(length: number): void;
  /** On a shared screen: plans for the next player's car. */
  readonly nextCar: (() => void) | undefined;
}

/** What this device can do now. */
export interface DriverInput {
  /** `wait` is a driver between moves; `watch` is anyone with no car in the race. */
  readonly mode: 'move' | 'plan' | 'wait' | 'watch';
  /** Everyone who must decide now. */
  readonly movers: readonly Prompt[];
  /** This device's car: the one to move, or else the one that moved last. */
  readonly car: number | undefined;
  readonly decision: PendingDecision | undefined;
  readonly locked: boolean;
  readonly padOptions: PadOptions;
  /** The choice whose outcome is shown. */
  readonly pointed: string | undefined;
  readonly hint: string | undefined;
  /** Whether a finger pointed at it, so that another tap plays it. */
  readonly tapped: boolean;
  readonly planner: Planner | undefined;
  readonly planLine: BoardLine | undefined;
  point(choice: string | undefined): void;
  press(choice: string, pointerType: string): void;
  toggleTestTurns(): void;
}

export function useDriverInput({
  log,
  upTo,
  cars = [],
  choose,
  locked: held = false,
  plans,
  helpFor,
  hint,
}: RaceViewProps): DriverInput {
  const [handingOver, handOver] = useBriefLock();
  const locked = held || handingOver;
  const race = log.races[upTo]!;
  const { planning } = gameOf(race);
  const movers = useMemo(() => (upTo > 0 ? prompts(race) : []), [race, upTo]);
  const live = upTo === log.steps.length && !race.ended;
  const running = live ? cars.filter((car) => race.cars[car]!.status === 'running') : [];
  const planOf = (car: number): readonly PlannedMove[] => remaining(gameOf(race), race, car, plans?.moves[car] ?? []);
  const decided = (prompt: Prompt): boolean =>
    plans !== undefined &&
    ('choice' in (followPlan(gameOf(race), race, prompt, planOf(prompt.car)) ?? {}) ||
      planning.byOrder(race, prompt, plans.ordersFor(prompt.car)) !== undefined);
  const asked = movers.find((prompt) => running.includes(prompt.car) && !decided(prompt));

  const [wantsPlan, setWantsPlan] = useState(false);
  const [, redraw] = useState(0);
  const last = useRef<number | undefined>(undefined);
  const car = asked?.car ?? running.find((mine) => mine === last.current) ?? running[0];
  last.current = car;

  const plan = car === undefined ? [] : planOf(car);
  const planned = plan.map(({ choice }) => choice);
  const mayPlan = plans !== undefined && car !== undefined;
  const mode = asked ? 'move' : mayPlan && wantsPlan ? 'plan' : car === undefined ? 'watch' : 'wait';
  const decision = useMemo((): PendingDecision | undefined => {
    if (asked) return { race, prompt: asked, mine: !locked };
    if (mode !== 'plan') return movers[0] && { race, prompt: movers[0], mine: false };
    const then = planned.length < MAX_PLAN ? planning.ahead(race, car!, planned) : undefined;
    return then && { ...then, mine: !locked, planning: true };
  }, [race, asked, mode, car, locked, planned.join(' ')]);

  // Identifies what is being asked. While planning it leaves out the serial, which changes whenever a rival moves.
  const question =
    decision?.planning === true
      ? `plan ${car} ${planning.stance(decision.race, car!)}`
      : `${race.serial} ${decision?.prompt.car}`;
  // A tap and "Test turns" last for one question, so a stale tap never confirms a new move. A hover carries over.
  const [pointing, setPointing] = useState<{ choice?: string | undefined; tappedAt?: string }>({});
  const [testingAt, setTestingAt] = useState<string>();
  const tapped = pointing.tappedAt === question;
  const testTurns = testingAt === question;
  const pointable = (tapped || !pointing.tappedAt) && decision?.prompt.choices.some(({ id }) => id === pointing.choice);

  function press(choice: string, pointerType: string): void {
    if (!decision?.mine) setPointing({ choice });
    else if (pointerType === 'touch' && !(tapped && pointing.choice === choice))
      setPointing({ choice, tappedAt: question });
    else if (asked) {
      // On a shared screen, a second press would play the next person's move.
      if (cars.length > 1) handOver();
      choose?.(asked.car, choice, race.serial);
    } else plans?.onChange(car!, [...plan, { choice, from: planning.stance(decision.race, car!) }]);
  }

  function nextCar(): void {
    last.current = running[(running.indexOf(car!) + 1) % running.length];
    redraw((count) => count + 1);
  }

  return {
    mode,
    movers,
    car,
    decision,
    locked,
    // A rival's choices are shown with the viewer's own help, never the rival's.
    padOptions: { help: helpFor?.(car ?? decision?.prompt.car ?? 0) ?? 'stopping', testTurns },
    pointed: pointable && mode !== 'wait' ? pointing.choice : undefined,
    hint,
    tapped,
    planner: mayPlan
      ? {
          on: wantsPlan,
          moves: plan,
          toggle: () => setWantsPlan(!wantsPlan),
          cut: (length) => plans.onChange(car, plan.slice(0, length)),
          nextCar: running.length > 1 ? nextCar : undefined,
        }
      : undefined,
    planLine: useMemo(() => (mayPlan ? planLine(race, car, plan) : undefined), [race, car, planned.join(' ')]),
    point: (choice) => choice !== pointing.choice && setPointing({ choice }),
    press,
    toggleTestTurns: () => setTestingAt(testTurns ? undefined : question),
  };
}

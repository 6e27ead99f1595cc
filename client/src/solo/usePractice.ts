import { PLAYER, Practice, type Scenario } from '@hairpin/shared/practice/practice';
import { useState } from 'preact/hooks';
import type { RaceViewProps } from '../race-view/model/props';
import { useFinishShown } from '../race-view/model/useFinishShown';

export interface Driving {
  readonly practice: Practice;
  /** What the race view needs in order to show it and take moves. */
  readonly viewProps: Pick<RaceViewProps, 'log' | 'upTo' | 'cars' | 'choose' | 'onShown'>;
  /** The race is over, and the board has shown its end. */
  readonly over: boolean;
  /** Takes back all but this many choices. */
  backTo(choices: number): void;
}

export function usePractice(scenario: () => Scenario): Driving {
  const [{ practice }, set] = useState(() => ({ practice: new Practice(scenario()) }));
  const { log } = practice;
  const { down, onShown } = useFinishShown(log);
  const choose = (_: number, choice: string, serial: number): void => {
    if (serial === log.race.serial && practice.choose(choice)) set({ practice });
  };
  return {
    practice,
    viewProps: { log, upTo: log.steps.length, cars: [PLAYER], choose, onShown },
    over: down,
    backTo: (choices) => set({ practice: practice.upTo(choices) }),
  };
}

import { counted, listed } from '@hairpin/shared/commentary/words';
import type { Race } from '@hairpin/shared/games/types';
import { RISK_KINDS, type Risk } from '@hairpin/shared/review/delta';
import { percent } from '@hairpin/shared/text/numbers';
import type { VNode } from 'preact';
import { Drivers } from './Drivers';
import { Entry } from './Entry';
import { GRADES } from './grades';

const KINDS: Readonly<Record<Risk['kind'], string>> = {
  gear: 'gear jump',
  turn: 'tested turn',
  brake: 'hard brake',
  boost: 'boost',
  ram: 'ram',
};

const MOST_LISTED = 12;

function risksInWords(risks: readonly Risk[]): string {
  if (risks.length === 0) return 'took no risks.';
  const counts = RISK_KINDS.map((kind) => [kind, risks.filter((risk) => risk.kind === kind).length] as const);
  const kinds = counts.filter(([, count]) => count > 0).map(([kind, count]) => counted(count, KINDS[kind]));
  const due = risks.reduce((sum, { danger }) => sum + danger, 0);
  return `risked ${listed(kinds)}. ${risks.filter(({ failed }) => failed).length} failed, against ${due.toFixed(1)} expected.`;
}

interface RisksProps {
  readonly race: Race;
  readonly risks: readonly Risk[];
  readonly car: number;
  readonly upTo: number;
  readonly onCar: (car: number) => void;
  readonly show: (step: number) => void;
}

export function Risks({ race, risks, car, upTo, onCar, show }: RisksProps): VNode {
  const own = risks.filter((risk) => risk.car === car);
  const boldest = own.toSorted((a, b) => b.danger - a.danger).slice(0, MOST_LISTED);
  return (
    <>
      <Drivers race={race} car={car} onChange={onCar} />
      <p>
        <b>{race.entrants[car]!.name}</b> {risksInWords(own)}
      </p>
      <ol class="entries" aria-label="The boldest risks">
        {boldest.map(({ step, turn, what, danger, failed }, i) => (
          <Entry
            key={i}
            when={`Turn ${turn}`}
            colour={GRADES[failed ? 'blunder' : 'perfect'].colour}
            current={step === upTo - 1}
            onClick={() => show(step)}
          >
            {what}
            <small class="muted">
              {' '}
              {percent(danger)} to fail, and it {failed ? 'did' : 'held'}
            </small>
          </Entry>
        ))}
      </ol>
    </>
  );
}

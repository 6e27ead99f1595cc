import type { Race } from '@hairpin/shared/games/types';
import { RISK_KINDS, type Risk } from '@hairpin/shared/review/delta';
import { reviewText as t } from '@hairpin/shared/text/en/study/review';
import { list } from '@hairpin/shared/text/messages';
import { percent } from '@hairpin/shared/text/numbers';
import type { ComponentChildren, VNode } from 'preact';
import { Drivers } from './Drivers';
import { Entry } from './Entry';
import { GRADE_COLOURS } from './grades';

const MOST_LISTED = 12;

const b = (name: ComponentChildren): VNode => <b>{name}</b>;

function risksInWords(name: string, risks: readonly Risk[]): ComponentChildren {
  if (risks.length === 0) return t.rich('noRisks', { name, b });
  const counts = RISK_KINDS.map((kind) => [kind, risks.filter((risk) => risk.kind === kind).length] as const);
  const kinds = counts.filter(([, count]) => count > 0).map(([kind, count]) => t(`risk.${kind}`, { count }));
  const due = risks.reduce((sum, { danger }) => sum + danger, 0);
  const failed = risks.filter((risk) => risk.failed).length;
  return t.rich('risked', { name, kinds: list(kinds), failed, expected: due.toFixed(1), b });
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
      <p>{risksInWords(race.entrants[car]!.name, own)}</p>
      <ol class="entries" aria-label={t('boldest')}>
        {boldest.map(({ step, turn, what, danger, failed }, i) => (
          <Entry
            key={i}
            when={t('turn', { turn })}
            colour={GRADE_COLOURS[failed ? 'blunder' : 'perfect']}
            current={step === upTo - 1}
            onClick={() => show(step)}
          >
            {what}
            <small class="muted"> {t(failed ? 'riskFailed' : 'riskHeld', { chance: percent(danger) })}</small>
          </Entry>
        ))}
      </ol>
    </>
  );
}

import type { Replay } from '@hairpin/shared/protocol/replay';
import { diceCheckText as t } from '@hairpin/shared/text/en/study/dice-check';
import type { VNode } from 'preact';
import { diceRecords } from '../../net/dice-records';
import { useAnswer } from '../../net/useAnswer';
import { Button } from '../../ui/Button';
import { Dialog } from '../../ui/Dialog';
import { Loading } from '../../ui/EmptyState';
import { Fold } from '../../ui/Field';
import { Icon, type IconName } from '../../ui/Icon';
import type { Finding } from '../../workers/replay-checker.worker';
import { askReplayChecker } from '../../workers/replay-workers';
import { type Comparison, compare, recordOf } from './dice-comparison';

const ICONS: Readonly<Record<Comparison['outcome'], IconName>> = { same: 'check', differs: 'warning', unknown: 'info' };

interface DiceCheckProps {
  readonly replay: Replay;
  /** Its page, unless it came from a file. */
  readonly address: string | undefined;
  readonly onShow: (step: number) => void;
  readonly onClose: () => void;
}

function headline({ ok, checked }: Finding, differs: boolean): string {
  if (!ok) return t('fails');
  if (differs) return t('differs');
  return t(`passes.${checked}`);
}

function Findings({ replay, address, onShow, finding }: DiceCheckProps & { readonly finding: Finding }): VNode {
  const comparisons = compare(replay.dice, finding, recordOf(diceRecords.value, finding, address));
  const differs = comparisons.some(({ outcome }) => outcome === 'differs');
  const passed = finding.ok && !differs;
  const step = finding.fault?.step;
  return (
    <>
      <div class="verdict" data-passed={passed} role="alert">
        <Icon name={passed ? 'check' : 'warning'} />
        <h3>{headline(finding, differs)}</h3>
        <p>{finding.words}</p>
      </div>
      {step !== undefined && <Button onClick={() => onShow(step)}>{t('showStep')}</Button>}
      <dl class="hashes">
        {comparisons.map(({ name, value, outcome, note }) => (
          <div key={name} data-outcome={outcome}>
            <dt>{name}</dt>
            <dd>
              <code>{value}</code>
            </dd>
            <dd class="hashes-note">
              <Icon name={ICONS[outcome]} />
              <span class="grow">{note}</span>
            </dd>
          </div>
        ))}
      </dl>
    </>
  );
}

/** Plays the race again from its seed, in this browser, and sets it against what the browser kept at the time. */
export function DiceCheck(props: DiceCheckProps): VNode {
  const finding = useAnswer(() => askReplayChecker(({ check }) => check(props.replay)));
  return (
    <Dialog title={t('title')} onClose={props.onClose}>
      {!finding && <Loading text={t('rolling')} />}
      {finding instanceof Error && <p role="alert">{t('unfinished', { reason: finding.message })}</p>}
      {finding && !(finding instanceof Error) && <Findings {...props} finding={finding} />}
      <Fold title={t('proves')} icon="help">
        <p>{t('fixed')}</p>
        <p>{t('notProved')}</p>
        <p>{t.rich('forged', { code: (command) => <code>{command}</code> })}</p>
      </Fold>
    </Dialog>
  );
}

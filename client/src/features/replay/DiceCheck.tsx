import type { Replay } from '@hairpin/shared/protocol/replay';
import type { VNode } from 'preact';
import { diceRecords } from '../../net/dice-records';
import { useAnswer } from '../../net/useAnswer';
import { Button } from '../../ui/Button';
import { Dialog } from '../../ui/Dialog';
import { Loading } from '../../ui/EmptyState';
import { Fold } from '../../ui/Field';
import { Icon, type IconName } from '../../ui/Icon';
import type { Finding } from '../../workers/replay-checker';
import { askReplayChecker } from '../../workers/replay-workers';
import { type Comparison, compare, recordOf } from './witness';

const ICONS: Readonly<Record<Comparison['outcome'], IconName>> = { same: 'check', differs: 'warning', unknown: 'info' };

const PASSES: Readonly<Record<Finding['checked'], string>> = {
  everything: 'The dice check out',
  part: 'The dice check out, but only some moves were checked',
  dice: 'The dice check out, but the moves were not checked',
};

interface DiceCheckProps {
  readonly replay: Replay;
  /** Its page, unless it came from a file. */
  readonly address: string | undefined;
  readonly onShow: (step: number) => void;
  readonly onClose: () => void;
}

function headline({ ok, checked }: Finding, differs: boolean): string {
  if (!ok) return 'This race does not check out';
  if (differs) return 'This is not the race that this browser saw';
  return PASSES[checked];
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
      {step !== undefined && <Button onClick={() => onShow(step)}>Show that step</Button>}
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
    <Dialog title="Check the dice" onClose={props.onClose}>
      {!finding && <Loading text="Rolling every die again…" />}
      {finding instanceof Error && <p role="alert">The check did not finish. {finding.message}</p>}
      {finding && !(finding instanceof Error) && <Findings {...props} finding={finding} />}
      <Fold title="What this proves" icon="help">
        <p>
          The server published the hash of a secret seed, and then each player’s browser added a value of its own. Every
          roll comes from that mix, so the dice were fixed before the first move and nobody changed one later.
        </p>
        <p>
          It does not prove that whoever runs the server did not look at the rolls to come, or try several mixes by
          adding, dropping or reordering values. Nor does it say who made each choice.
        </p>
        <p>
          A file can be forged whole, so it is only as good as the hashes that a browser kept during the race. To check
          without trusting this page, download the replay and run <code>hairpin verify</code> on it.
        </p>
      </Fold>
    </Dialog>
  );
}

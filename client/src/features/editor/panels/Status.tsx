import { editorText as t } from '@hairpin/shared/text/en/workshop/editor';
import type { VNode } from 'preact';
import { Button } from '../../../ui/Button';
import { Icon } from '../../../ui/Icon';
import { assembling, busy, closeLoop, draft, lastError, repair } from '../state/editor-state';
import type { TrackChecker } from '../state/track-checker';
import { roadIn } from '../storage/draft';

interface StatusLine {
  readonly tone: 'plain' | 'good' | 'warn' | 'bad';
  readonly text: string;
  readonly help?: readonly [label: string, act: () => Promise<void>];
}

const ICONS = { plain: 'info', good: 'check', warn: 'info', bad: 'warning' } as const;

function statusOf({ result, par, fault }: TrackChecker): StatusLine {
  const close = [t('closeLoop'), closeLoop] as const;
  const failure = lastError.value ?? fault.value;
  if (busy.value) return { tone: 'plain', text: busy.value };
  if (failure) return { tone: 'bad', text: failure };
  if (!draft.value.shape) return { tone: 'plain', text: t('status.empty') };
  if (!result.value) return { tone: 'plain', text: t('status.checking') };
  const road = roadIn(draft.value);
  const [problem] = result.value.problems;
  if (assembling.value && problem?.kind === 'too-short') {
    return { tone: 'warn', text: t('status.open'), help: close };
  }
  if (problem) return { tone: 'bad', text: problem.message, help: road && [t('repair'), repair] };
  if (par.value?.moves === null) return { tone: 'bad', text: t('noFinish') };
  if (road && !road.closed) return { tone: 'warn', text: t('status.sprint'), help: close };
  return { tone: 'good', text: t('status.ready') };
}

/** Whether the track can be raced, and if not, why and what to do. */
export function Status({ checker }: { readonly checker: TrackChecker }): VNode {
  const { tone, text, help } = statusOf(checker);
  return (
    <div class={`editor-status ${tone}`}>
      <Icon name={ICONS[tone]} />
      <p class="grow" role="status">
        {text}
      </p>
      {help && (
        <Button kind="bright" onClick={help[1]}>
          {help[0]}
        </Button>
      )}
    </div>
  );
}

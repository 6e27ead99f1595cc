import type { Replay } from '@hairpin/shared/protocol/replay';
import { replayText as t } from '@hairpin/shared/text/en/study/replay';
import type { VNode } from 'preact';
import { useEffect, useRef, useState } from 'preact/hooks';
import { Button } from '../../ui/Button';
import { droppedReplay } from '../../ui/drop';
import { EmptyState, Loading } from '../../ui/EmptyState';
import { Page } from '../../ui/Page';
import { askReplayChecker } from '../../workers/replay-workers';
import { ReplayScreen } from './ReplayScreen';

/** Opens a replay file. It is read in the browser, and never sent anywhere. */
export function FileReplayPage(): VNode {
  const picker = useRef<HTMLInputElement>(null);
  const [file, setFile] = useState<File>();
  const [read, setRead] = useState<Replay | Error>();
  useEffect(() => {
    if (!droppedReplay.value) return;
    setFile(droppedReplay.value);
    droppedReplay.value = undefined;
  }, [droppedReplay.value]);
  useEffect(() => {
    let wanted = true;
    setRead(undefined);
    if (file) void askReplayChecker((checker) => checker.read(file)).then((outcome) => wanted && setRead(outcome));
    return () => {
      wanted = false;
    };
  }, [file]);

  if (read && !(read instanceof Error)) return <ReplayScreen replay={read} />;
  return (
    <Page title={t('open')}>
      <EmptyState page icon="play" title={t('open')} text={t('openText')}>
        <Button kind="primary" icon="upload" onClick={() => picker.current!.click()}>
          {t('choose')}
        </Button>
        <input
          hidden
          ref={picker}
          type="file"
          aria-label={t('file')}
          onChange={({ currentTarget }) => {
            setFile(currentTarget.files?.[0]);
            currentTarget.value = '';
          }}
        />
        {read && (
          <p class="field-error" role="alert">
            {t('fileFault', { name: file?.name ?? '', reason: read.message })}
          </p>
        )}
      </EmptyState>
      {file && !read && <Loading text={t('reading', { name: file.name })} />}
    </Page>
  );
}

import { editorText as t } from '@hairpin/shared/text/en/workshop/editor';
import type { Track } from '@hairpin/shared/track/track';
import type { Paper } from '@hairpin/shared/workshop/print/paper';
import type { VNode } from 'preact';
import { download } from '../../../browser/download';
import { stored } from '../../../browser/stored';
import { Button } from '../../../ui/Button';
import { Dialog } from '../../../ui/Dialog';
import { Segmented } from '../../../ui/Segmented';
import { printer } from '../../../workers/editor-workers';
import { useAsyncTask } from './useAsyncTask';

const paper = stored<Paper>('paper', /-(US|CA|MX)$/.test(navigator.language) ? 'letter' : 'a4');

interface PrintProps {
  /** With none, only the templates can be printed. */
  readonly track: Track | undefined;
  readonly onClose: () => void;
}

export function PrintDialog({ track, onClose }: PrintProps): VNode {
  const [printing, run] = useAsyncTask();
  const print = (what?: Track): Promise<void> =>
    run(async () => {
      const pdf = await printer.run((worker) => worker.print(paper.value, what));
      download(`${what?.name ?? t('print.templatesFile')}.pdf`, 'application/pdf', pdf);
    });
  return (
    <Dialog title={t('print')} onClose={onClose}>
      <Segmented<Paper>
        label={t('print.paper')}
        value={paper.value}
        onChange={(next) => {
          paper.value = next;
        }}
        options={[
          { value: 'a4', label: t('print.a4') },
          { value: 'letter', label: t('print.letter') },
        ]}
      />
      <Button kind="primary" icon="download" disabled={!track || printing} onClick={() => print(track)}>
        {t('print.track')}
      </Button>
      <p class="muted">{t('print.trackNote')}</p>
      <Button icon="download" disabled={printing} onClick={() => print()}>
        {t('print.templates')}
      </Button>
      <p class="muted">{t('print.templatesNote')}</p>
      <p role="status">{printing && t('print.making')}</p>
    </Dialog>
  );
}

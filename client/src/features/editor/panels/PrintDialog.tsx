import type { Track } from '@hairpin/shared/track/track';
import type { Paper } from '@hairpin/shared/workshop/print/paper';
import type { VNode } from 'preact';
import { download } from '../../../browser/download';
import { stored } from '../../../browser/stored';
import { Button } from '../../../ui/Button';
import { Dialog } from '../../../ui/Dialog';
import { Segmented } from '../../../ui/Segmented';
import { useAsyncTask } from '../../../ui/useAsyncTask';
import { printer } from '../../../workers/editor-workers';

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
      const pdf = await printer.ask((worker) => worker.print(paper.value, what));
      download(`${what?.name ?? 'Delta templates'}.pdf`, 'application/pdf', pdf);
    });
  return (
    <Dialog title="Print" onClose={onClose}>
      <Segmented<Paper>
        label="Paper"
        value={paper.value}
        onChange={(next) => {
          paper.value = next;
        }}
        options={[
          { value: 'a4', label: 'A4' },
          { value: 'letter', label: 'Letter' },
        ]}
      />
      <Button kind="primary" icon="download" disabled={!track || printing} onClick={() => print(track)}>
        The track on grid paper
      </Button>
      <p class="muted">With the rules of Vector. A big track is split over sheets to tape together.</p>
      <Button icon="download" disabled={printing} onClick={() => print()}>
        Delta's templates
      </Button>
      <p class="muted">At true size, to glue on a pizza box. Print them at 100%.</p>
      <p role="status">{printing && 'Making the PDF…'}</p>
    </Dialog>
  );
}

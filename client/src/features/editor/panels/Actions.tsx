import { editorText as t } from '@hairpin/shared/text/en/workshop/editor';
import type { TrackFile } from '@hairpin/shared/track/format/file';
import type { Track } from '@hairpin/shared/track/track';
import type { VNode } from 'preact';
import { useState } from 'preact/hooks';
import { download } from '../../../browser/download';
import { openNewRoom, post } from '../../../net/api';
import type { Answer } from '../../../net/api-client';
import type { SavedTrack } from '../../../tracks/my-tracks';
import { Button } from '../../../ui/Button';
import { toast } from '../../../ui/Toast';
import { trackTools } from '../../../workers/editor-workers';
import type { TrackChecker } from '../state/track-checker';
import { saveTrack } from '../storage/save-track';
import { PrintDialog } from './PrintDialog';
import { SaveButton } from './SaveButton';
import { ShareDialog } from './ShareDialog';
import { useAsyncTask } from './useAsyncTask';

export interface ActionsProps {
  readonly file: TrackFile | undefined;
  readonly checker: TrackChecker;
  /** The track in My tracks that it came from. */
  readonly savedAs?: string;
  readonly onSaved?: (id: string) => void;
}

function valueOrThrow<T>(answer: Answer<T>): T {
  if (!answer.ok) throw new Error(answer.reason);
  return answer;
}

/** The compiled track, if the check is of this very file and found it fit to race. */
function raceable({ file, checker }: ActionsProps): Track | undefined {
  const { shape, track } = checker.result.value ?? {};
  if (!file || !track || shape !== file.shape || checker.par.value?.moves === null) return undefined;
  return { ...track, name: file.name };
}

async function keep({ file, checker, onSaved }: ActionsProps): Promise<SavedTrack> {
  const kept = await saveTrack(file!, checker.par.value?.moves);
  onSaved?.(kept.id);
  return kept;
}

/** Sends the track to the server, and returns its id there. It is kept on this device too, if that can be done. */
async function upload(props: ActionsProps): Promise<string> {
  await keep(props).catch((fault: Error) => toast(fault.message, 'error'));
  return valueOrThrow(await post('tracks', props.file!)).id;
}

export function RaceIt(props: ActionsProps): VNode {
  const [opening, run] = useAsyncTask();
  const track = raceable(props);
  const race = async (): Promise<unknown> => {
    const game = track!.games.length === 1 ? track!.games[0] : undefined;
    return valueOrThrow(await openNewRoom({ game, track: await upload(props) }));
  };
  return (
    <Button kind="primary" big icon="flag" class="editor-race" disabled={!track || opening} onClick={() => run(race)}>
      {t('race')}
    </Button>
  );
}

/** Ways to keep a track and pass it on. */
export function Actions(props: ActionsProps): VNode {
  const { file } = props;
  const [away, run] = useAsyncTask();
  const [sharedAs, setSharedAs] = useState<string>();
  const [printing, setPrinting] = useState(false);
  const track = raceable(props);
  const share = async (): Promise<void> => setSharedAs(await upload(props));
  const write = async (): Promise<void> =>
    download(`${file!.name}.json`, 'application/json', await trackTools.run((worker) => worker.writeTrackFile(file!)));
  return (
    <div class="editor-buttons">
      <SaveButton file={file} savedAs={props.savedAs} keep={() => keep(props)} />
      <Button icon="share" disabled={!track} aria-busy={away} onClick={() => away || run(share)}>
        {t('share')}
      </Button>
      <Button icon="download" disabled={!file} onClick={() => run(write)}>
        {t('download')}
      </Button>
      <Button icon="print" onClick={() => setPrinting(true)}>
        {t('print')}
      </Button>
      {sharedAs && <ShareDialog id={sharedAs} onClose={() => setSharedAs(undefined)} />}
      {printing && <PrintDialog track={track} onClose={() => setPrinting(false)} />}
    </div>
  );
}

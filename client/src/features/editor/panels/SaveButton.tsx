import { myTracksText as t } from '@hairpin/shared/text/en/workshop/my-tracks';
import type { TrackFile } from '@hairpin/shared/track/format/file';
import type { VNode } from 'preact';
import { useState } from 'preact/hooks';
import type { SavedTrack } from '../../../tracks/my-tracks';
import { Button } from '../../../ui/Button';
import { Dialog } from '../../../ui/Dialog';
import { toast } from '../../../ui/Toast';
import { deleteTrack, earlierVersion } from '../storage/save-track';
import { useAsyncTask } from './useAsyncTask';

interface SaveProps {
  readonly file: TrackFile | undefined;
  readonly savedAs: string | undefined;
  /** Adds the file to My tracks. */
  readonly keep: () => Promise<SavedTrack>;
}

/** The one way to replace a saved track, and it asks first. */
export function SaveButton({ file, savedAs, keep }: SaveProps): VNode {
  const [saving, run] = useAsyncTask();
  const [earlier, setEarlier] = useState<SavedTrack>();
  const save = async (replacing?: SavedTrack): Promise<void> => {
    setEarlier(undefined);
    const { id, problem } = await keep();
    if (replacing && replacing.id !== id) await deleteTrack(replacing);
    toast(problem ? t('savedUnfit') : t('savedFit'));
  };
  const saveOrAsk = async (): Promise<void> => {
    const found = await earlierVersion(file!, savedAs);
    return found ? setEarlier(found) : save();
  };
  return (
    <>
      <Button icon="check" disabled={!file} aria-busy={saving} onClick={() => saving || run(saveOrAsk)}>
        {t('save')}
      </Button>
      {earlier && (
        <Dialog title={t('replaceTitle')} onClose={() => setEarlier(undefined)}>
          <p>{t('replaceText', { name: earlier.file.name })}</p>
          <div class="row">
            <Button kind="primary" onClick={() => run(save)}>
              {t('keepBoth')}
            </Button>
            {/* The second half of a double tap on Save may land here. */}
            <Button kind="danger" once onClick={() => run(() => save(earlier))}>
              {t('replace')}
            </Button>
          </div>
        </Dialog>
      )}
    </>
  );
}

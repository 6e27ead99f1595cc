import type { TrackFile } from '@hairpin/shared/track/format/file';
import type { VNode } from 'preact';
import { useState } from 'preact/hooks';
import type { KeptTrack } from '../../../tracks/my-tracks';
import { Button } from '../../../ui/Button';
import { Dialog } from '../../../ui/Dialog';
import { toast } from '../../../ui/Toast';
import { useAsyncTask } from '../../../ui/useAsyncTask';
import { deleteTrack, earlierVersion } from '../storage/saving';

interface SaveProps {
  readonly file: TrackFile | undefined;
  readonly savedAs: string | undefined;
  /** Adds the file to My tracks. */
  readonly keep: () => Promise<KeptTrack>;
}

/** The one way to replace a saved track, and it asks first. */
export function SaveButton({ file, savedAs, keep }: SaveProps): VNode {
  const [saving, run] = useAsyncTask();
  const [earlier, setEarlier] = useState<KeptTrack>();
  const save = async (replacing?: KeptTrack): Promise<void> => {
    setEarlier(undefined);
    const { id, problem } = await keep();
    if (replacing && replacing.id !== id) await deleteTrack(replacing);
    toast(problem ? 'Saved in My tracks. It cannot be raced yet.' : 'Saved in My tracks');
  };
  const saveOrAsk = async (): Promise<void> => {
    const found = await earlierVersion(file!, savedAs);
    return found ? setEarlier(found) : save();
  };
  return (
    <>
      <Button icon="check" disabled={!file} aria-busy={saving} onClick={() => saving || run(saveOrAsk)}>
        Save
      </Button>
      {earlier && (
        <Dialog title="Replace the saved track?" onClose={() => setEarlier(undefined)}>
          <p>My tracks has an earlier version of “{earlier.file.name}”. Replacing it deletes that version.</p>
          <div class="row">
            <Button kind="primary" onClick={() => run(save)}>
              Keep both
            </Button>
            {/* The second half of a double tap on Save may land here. */}
            <Button kind="danger" once onClick={() => run(() => save(earlier))}>
              Replace
            </Button>
          </div>
        </Dialog>
      )}
    </>
  );
}

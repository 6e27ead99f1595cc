import { editorText as t } from '@hairpin/shared/text/en/workshop/editor';
import type { VNode } from 'preact';
import { useRef } from 'preact/hooks';
import { Button } from '../../../ui/Button';
import type { IconName } from '../../../ui/Icon';
import { clear, draft, setPhoto } from '../state/editor-state';
import { openFile, openRandomTrack } from '../state/open-track';

function FileButton(props: { readonly icon: IconName; readonly text: string; readonly accept?: string }): VNode {
  const input = useRef<HTMLInputElement>(null);
  const take = (): void => {
    const file = input.current!.files?.[0];
    // Emptied, so that the same file can be chosen again.
    input.current!.value = '';
    if (file) void openFile(file).then(() => scrollTo(0, 0));
  };
  return (
    <>
      <Button icon={props.icon} onClick={() => input.current!.click()}>
        {props.text}
      </Button>
      <input ref={input} type="file" accept={props.accept} hidden onChange={take} />
    </>
  );
}

/** Other ways to begin a track. */
export function NewTrackButtons(): VNode {
  // On a phone these buttons are below the paper, where their effect would not be seen.
  const inView = (act: () => unknown) => (): void => {
    act();
    scrollTo(0, 0);
  };
  return (
    <>
      <div class="editor-buttons">
        <Button icon="plus" onClick={inView(clear)}>
          {t('new')}
        </Button>
        <Button icon="dice" onClick={inView(openRandomTrack)}>
          {t('surprise')}
        </Button>
        <FileButton icon="upload" text={t('openFile')} />
        {draft.value.photo ? (
          <Button icon="close" onClick={() => setPhoto(undefined)}>
            {t('removePhoto')}
          </Button>
        ) : (
          <FileButton icon="image" text={t('tracePhoto')} accept="image/*" />
        )}
      </div>
      <p class="muted">{t('dropHint')}</p>
    </>
  );
}

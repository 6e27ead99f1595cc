import './styles/link-box.css';
import { linkBoxText as t } from '@hairpin/shared/text/en/room/link-box';
import type { VNode } from 'preact';
import { useState } from 'preact/hooks';
import { Button } from './Button';
import { copy } from './copy';
import { Dialog } from './Dialog';
import { lazy } from './lazy';

const QrCode = lazy(async () => (await import('./QrCode')).QrCode);

interface LinkBoxProps {
  readonly label: string;
  readonly url: string;
  /** Whether this is the link that most people want. */
  readonly main?: boolean;
  readonly hint?: string;
}

/** A link to pass on, by copying, sharing or a QR code. */
export function LinkBox({ label, url, main, hint }: LinkBoxProps): VNode {
  const [showingCode, setShowingCode] = useState(false);
  // Closing the share sheet rejects, and needs no answer.
  const share = (): Promise<void> => navigator.share({ title: 'Hairpin', url }).catch(() => {});
  return (
    <div class="field">
      {!main && <span class="field-label">{label}</span>}
      <div class="link-box">
        <input
          class="input"
          aria-label={label}
          readOnly
          value={url}
          onFocus={({ currentTarget }) => currentTarget.select()}
        />
        <Button kind={main ? 'bright' : 'plain'} icon="copy" onClick={() => copy(url)}>
          {t('copy')}
        </Button>
        {'share' in navigator && <Button icon="share" label={t('share')} onClick={share} />}
        <Button icon="qr" label={t('qr')} onClick={() => setShowingCode(true)} />
      </div>
      {hint && <p class="muted">{hint}</p>}
      {showingCode && (
        <Dialog title={t('scan')} onClose={() => setShowingCode(false)}>
          <QrCode text={url} />
        </Dialog>
      )}
    </div>
  );
}

import './room.css';
import { signal } from '@preact/signals';
import type { VNode } from 'preact';
import { useEffect, useState } from 'preact/hooks';
import { urlOf } from '../../app/router';
import { get } from '../../net/api';
import { Button } from '../../ui/Button';
import { copy } from '../../ui/copy';
import { Dialog } from '../../ui/Dialog';
import { lazy } from '../../ui/lazy';
import { type SharedAddress, sharedAddress } from './address';

const QrCode = lazy(async () => (await import('../../ui/QrCode')).QrCode);

const shared = signal<SharedAddress>();
let asked = false;

/** Asks the server once where it can be reached, and again later if it does not answer. */
export async function askSharedAddress(): Promise<void> {
  if (asked) return;
  asked = true;
  const site = await get('site');
  shared.value = sharedAddress(urlOf('.'), site.ok ? site : {});
  asked = site.ok;
}

/** Nothing until the server has said where it can be reached, so that a wrong link is never copied. */
export function useSharedAddress(): SharedAddress | undefined {
  useEffect(() => void askSharedAddress(), []);
  return shared.value;
}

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
          Copy
        </Button>
        {'share' in navigator && <Button icon="share" label="Share" onClick={share} />}
        <Button icon="qr" label="QR code" onClick={() => setShowingCode(true)} />
      </div>
      {hint && <p class="muted">{hint}</p>}
      {showingCode && (
        <Dialog title="Scan with a phone" onClose={() => setShowingCode(false)}>
          <QrCode text={url} />
        </Dialog>
      )}
    </div>
  );
}

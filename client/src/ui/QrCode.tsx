import { uiText as t } from '@hairpin/shared/text/en/ui';
import type { VNode } from 'preact';
import { encode } from 'uqr';

/** Dark on light in either theme, as cameras expect. */
export function QrCode({ text }: { readonly text: string }): VNode {
  const { data, size } = encode(text, { border: 4, ecc: 'M' });
  const squares = data.flatMap((row, y) => row.map((dark, x) => (dark ? `M${x} ${y}h1v1h-1z` : ''))).join('');
  return (
    <svg class="qr-code" role="img" aria-label={t('qrCode')} viewBox={`0 0 ${size} ${size}`}>
      <rect width={size} height={size} fill="#fff" />
      <path d={squares} fill="#14161c" shape-rendering="crispEdges" />
    </svg>
  );
}

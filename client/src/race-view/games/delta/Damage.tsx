import './damage.css';
import { type Damage, TOKENS, type Token } from '@hairpin/shared/games/delta/tables/cars';
import { damageText as t } from '@hairpin/shared/text/en/games/damage';
import { list } from '@hairpin/shared/text/messages';
import type { VNode } from 'preact';

/** A tyre, an engine block and a helmet. */
const SHAPES: Readonly<Record<Token, string>> = {
  wheel: 'M8 1a7 7 0 1 0 .01 0zM8 4.5a3.5 3.5 0 1 1-.01 0zM8 6.5a1.5 1.5 0 1 0 .01 0z',
  engine: 'M5 2h6v2H9v1h3l1 2h2v6h-2l-1 1H6l-2-2H3v1H1V6h2v1h1V5h3V4H5z',
  crew: 'M2 13C-1 1 15-2 15 10v4H5zM8 6v3l6 1c0-2-.4-3-1-4z',
};

/** The third of a kind wrecks the car. */
const SLOTS = [1, 2, 3];

const TokenIcon = ({ token, taken = true }: { readonly token: Token; readonly taken?: boolean }): VNode => (
  <svg class="token" data-taken={taken || undefined} viewBox="-2 -2 20 20" aria-hidden="true">
    <path d={SHAPES[token]} fill-rule="evenodd" />
  </svg>
);

const countInWords = (damage: Damage, token: Token): string => t(`count.${token}`, { count: damage[token] });

function inWords(damage: Damage): string {
  const counts = TOKENS.filter((token) => damage[token] > 0).map((token) => countInWords(damage, token));
  return list(counts, 'unit') || t('none');
}

/** The tokens that a car has taken, in a pile. */
export function DamageTokens({ damage }: { readonly damage: Damage }): VNode | null {
  const taken = TOKENS.flatMap((token) => Array<Token>(damage[token]).fill(token));
  if (taken.length === 0) return null;
  return (
    <span class="token-pile" role="img" aria-label={inWords(damage)} title={inWords(damage)}>
      {taken.map((token, i) => (
        <TokenIcon key={i} token={token} />
      ))}
    </span>
  );
}

/** A row of slots for each kind, which shows how near the car is to a wreck. */
export const DamageTrack = ({ damage }: { readonly damage: Damage }): VNode => (
  <div class="damage-track" role="img" aria-label={inWords(damage)}>
    {TOKENS.map((token) => (
      <span key={token} title={countInWords(damage, token)}>
        {SLOTS.map((slot) => (
          <TokenIcon key={slot} token={token} taken={slot <= damage[token]} />
        ))}
      </span>
    ))}
  </div>
);

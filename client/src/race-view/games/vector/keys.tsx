import { speedInWords } from '@hairpin/shared/commentary/vector-log';
import { escapeFrom } from '@hairpin/shared/games/vector/escape';
import { ninePoints } from '@hairpin/shared/games/vector/points';
import type { Landing, VectorPrompt, VectorRace } from '@hairpin/shared/games/vector/state';
import type { Help } from '@hairpin/shared/protocol/room';
import { vectorViewText as t } from '@hairpin/shared/text/en/games/vector-view';
import type { VNode } from 'preact';
import { compassKeys, numberKeys } from '../../../ui/hooks/useHotkeys';
import type { PadKey, PadOptions } from '../../model/presenter';

/** What the player is told of a point that can be played. Only full help tells of a crash that is still to come. */
export function toneOf(race: VectorRace, point: Landing, help: Help): PadKey['tone'] {
  if (point.finishAt <= 1) return 'finish';
  return help === 'crashes' && escapeFrom(race, [point]) === 'none' ? 'danger' : undefined;
}

function mark({ change: [x, y] }: Landing, open: boolean): VNode {
  const shape = !open ? (
    <path class="mark-off" d="M-5-5 5 5M5-5-5 5" />
  ) : x === 0 && y === 0 ? (
    <rect class="mark-same" x="-5.5" y="-5.5" width="11" height="11" />
  ) : (
    <>
      <circle class="mark-open" r="5" />
      <path class="mark-way" d="m8-3.5 3.5 3.5-3.5 3.5" transform={`rotate(${(Math.atan2(y, x) * 180) / Math.PI})`} />
    </>
  );
  return (
    <svg class="mark" viewBox="-15 -15 30 30" aria-hidden="true">
      {shape}
    </svg>
  );
}

export function vectorKeys(race: VectorRace, prompt: VectorPrompt, { help }: PadOptions): PadKey[] {
  if (prompt.kind === 'start') {
    return prompt.choices.map(({ id }, i) => ({
      id,
      label: t('startPoint', { number: i + 1 }),
      picture: <b>{i + 1}</b>,
      open: true,
      codes: numberKeys(i),
    }));
  }
  return ninePoints(race, prompt.car).map((point) => {
    const open = prompt.choices.some(({ id }) => id === point.id);
    const tone = open ? toneOf(race, point, help) : undefined;
    const note = open ? tone : point.status === 'off' ? 'off' : 'closed';
    return {
      id: point.id,
      label: t(`point.${note ?? 'open'}`, { speed: speedInWords(point.speed) }),
      picture: mark(point, open),
      open,
      codes: compassKeys(...point.change),
      tone,
      usual: point.id === '0,0',
    };
  });
}

import './series.css';
import type { RoomView } from '@hairpin/shared/protocol/room';
import type { VNode } from 'preact';
import { Roundel } from '../../board/pictures/Roundel';
import { entrantOf } from './rounds';

export function EntrantName({ room, id }: { readonly room: RoomView; readonly id: string }): VNode {
  const entrant = entrantOf(room, id);
  return (
    <span class="entrant-name">
      <Roundel of={entrant} />
      <bdi>{entrant.name}</bdi>
    </span>
  );
}

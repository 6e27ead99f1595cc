import { boardText } from '@hairpin/shared/text/en/race/board';
import type { JSX } from 'preact';
import { useLayoutEffect, useRef, useState } from 'preact/hooks';
import { MountedBoard } from './mount';
import type { BoardProps } from './scene/props';

const FILL = { position: 'relative', width: '100%', height: '100%', overflow: 'hidden', userSelect: 'none' };

/** A race, drawn to fill its parent. It is handed things to draw, reports picks, and decides nothing. */
export function Board(props: BoardProps): JSX.Element {
  const host = useRef<HTMLDivElement>(null);
  const board = useRef<MountedBoard | undefined>(undefined);
  const [broken, setBroken] = useState(false);

  useLayoutEffect(() => {
    const mounted = new MountedBoard(host.current!, props);
    mounted.ready.catch(() => setBroken(true));
    board.current = mounted;
    return () => mounted.destroy();
  }, []);
  useLayoutEffect(() => board.current?.update(props));

  if (broken) return <p role="alert">{boardText('failed')}</p>;
  return <div ref={host} class="board" role="img" aria-label={props.label ?? boardText('label')} style={FILL} />;
}

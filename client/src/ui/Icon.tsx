import type { VNode } from 'preact';

export const ring = (x: number, y: number, r: number): string =>
  `M${x - r} ${y}a${r} ${r} 0 1 0 ${2 * r} 0a${r} ${r} 0 1 0 ${-2 * r} 0`;

const DIAL = ring(12, 12, 9);
const SPEAKER = 'M3 9v6h4l5 4V5L7 9z';

/** Strokes on a 24 x 24 grid. */
const ICONS = {
  back: 'M15 5l-7 7 7 7',
  bell: 'M5 17c2-2 1-13 7-13s5 11 7 13zM10 21h4',
  book: 'M12 6C10 4 6 4 3 5v14c3-1 7-1 9 1 2-2 6-2 9-1V5c-3-1-7-1-9 1v14',
  bot: 'M5 9h14v11H5zM12 9V4h2M9 13v2M15 13v2M2 13v3M22 13v3',
  camera: `${ring(12, 12, 6)}M12 2v5M12 17v5M2 12h5M17 12h5`,
  chart: 'M4 4v16h16M8 15l4-5 3 3 5-7',
  chat: 'M4 5h16v11H10l-4 4v-4H4z',
  check: 'M5 13l4 4L19 7',
  clock: `${ring(12, 13, 8)}M12 9v4l3 2M9 2h6`,
  close: 'M6 6l12 12M18 6L6 18',
  copy: 'M9 9h11v11H9zM5 15H4V4h11v1',
  crown: 'M5 19L3 7l5 4 4-6 4 6 5-4-2 12z',
  curve: 'M4 20A16 16 0 0 1 20 4v8a8 8 0 0 0-8 8z',
  dice: 'M4 4h16v16H4zM8.5 8.5h.01M15.5 8.5h.01M12 12h.01M8.5 15.5h.01M15.5 15.5h.01',
  down: 'M5 9l7 7 7-7',
  download: 'M12 4v11M7 11l5 5 5-5M4 20h16',
  eye: `M2 12c5-9 15-9 20 0-5 9-15 9-20 0${ring(12, 12, 2.5)}`,
  first: 'M6 5v14M19 5l-9 7 9 7z',
  fit: 'M4 9V4h5M15 4h5v5M20 15v5h-5M9 20H4v-5',
  flag: 'M5 21V4c5-3 9 3 15 0v10c-6 3-10-3-15 0',
  forward: 'M9 5l7 7-7 7',
  help: `${DIAL}M9.5 9.5a2.5 2.5 0 1 1 4 2c-1 .7-1.5 1-1.5 2M12 17h.01`,
  home: 'M3 11l9-8 9 8M6 9v11h12V9',
  hush: 'M8 5h12v11M15 16h-5l-4 4v-4H4V6M3 2l18 19',
  image: 'M3 5h18v14H3zM3 17l6-6 5 5 2-2 5 4M16 9h.01',
  info: `${DIAL}M12 11v6M12 7.5h.01`,
  last: 'M18 5v14M5 5l9 7-9 7z',
  leave: 'M10 4H4v16h6M9 12h12M17 8l4 4-4 4',
  link: 'M9 15l6-6M11 6l1-1a5 5 0 0 1 7 7l-1 1M13 18l-1 1a5 5 0 0 1-7-7l1-1',
  list: 'M9 6h11M9 12h11M9 18h11M4 6h.01M4 12h.01M4 18h.01',
  lock: 'M5 11h14v10H5zM8 11V7a4 4 0 0 1 8 0v4',
  menu: 'M4 6h16M4 12h16M4 18h16',
  minus: 'M5 12h14',
  moon: 'M20 14A8.5 8.5 0 1 1 10 4a7 7 0 0 0 10 10',
  move: 'M12 3v18M3 12h18M9.5 5.5L12 3l2.5 2.5M9.5 18.5L12 21l2.5-2.5M5.5 9.5L3 12l2.5 2.5M18.5 9.5L21 12l-2.5 2.5',
  mute: `${SPEAKER}M16 9l6 6M22 9l-6 6`,
  pause: 'M8 5v14M16 5v14',
  pen: 'M4 20l1-5L16 4l4 4L9 19zM13 7l4 4',
  people: `${ring(9, 8, 3.5)}M2 20c1-7 13-7 14 0M16 5c3 1 3 5 0 6M19 15c2 1 3 3 3 5`,
  phone: 'M7 2h10v20H7zM12 18h.01',
  play: 'M7 4l13 8-13 8z',
  plus: 'M12 5v14M5 12h14',
  print: 'M7 8V3h10v5M7 17H3V8h18v9h-4M7 13h10v8H7z',
  qr: 'M4 4h6v6H4zM14 4h6v6h-6zM4 14h6v6H4zM14 14h2v3h4M14 20h.01M20 14h.01M18 20h2',
  redo: 'M15 4l5 5-5 5M20 9H10a5.5 5.5 0 0 0 0 11h3',
  search: `${ring(10, 10, 6)}M15 15l6 6`,
  send: 'M3 4l18 8-18 8 3-8zM6 12h6',
  settings: 'M4 7h16M4 17h16M9 4v6M15 14v6',
  share: 'M12 15V3M8 7l4-4 4 4M7 11H5v10h14V11h-2',
  sound: `${SPEAKER}M16 9c1.5 2 1.5 4 0 6M19 6c3 4 3 8 0 12`,
  sun: `${ring(12, 12, 4)}M12 2v2M12 20v2M2 12h2M20 12h2M5 5l1 1M18 18l1 1M5 19l1-1M18 6l1-1`,
  swap: 'M4 8h16l-4-4M20 16H4l4 4',
  trash: 'M4 7h16M9 7V4h6v3M6 7l1 13h10l1-13',
  trophy: 'M7 4h10v6a5 5 0 0 1-10 0zM7 6H3c0 4 2 5 4 5M17 6h4c0 4-2 5-4 5M12 15v5M8 20h8',
  tv: 'M3 7h18v13H3zM8 3l4 4 4-4',
  undo: 'M9 4L4 9l5 5M4 9h10a5.5 5.5 0 0 1 0 11h-3',
  up: 'M5 15l7-7 7 7',
  upload: 'M12 16V5M7 9l5-5 5 5M4 20h16',
  warning: 'M12 3l10 17H2zM12 10v4M12 17h.01',
  wrench: 'M14 4a5 5 0 0 0-4 7l-7 7 3 3 7-7a5 5 0 0 0 7-6l-3 3-4-4z',
} as const;

export type IconName = keyof typeof ICONS;

/** Decoration only: whatever holds it supplies the words. */
export function Icon({ name }: { readonly name: IconName }): VNode {
  return (
    <svg class="icon" viewBox="0 0 24 24" aria-hidden="true" fill="none" stroke="currentColor" stroke-width="2.2">
      <path d={ICONS[name]} stroke-linecap="round" stroke-linejoin="round" />
    </svg>
  );
}

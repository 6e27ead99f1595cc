import type { Piece } from '@hairpin/shared/drawing/pieces';
import type { CentreLine, TrackFile } from '@hairpin/shared/track/file';

/** The track on the drawing board, which need not be fit to race. */
export interface Draft {
  readonly version: 1;
  /** Its id in My tracks, once it is kept there. */
  readonly id: string;
  readonly name: string;
  /** The width of the next road drawn, too. */
  readonly width: number;
  readonly shape?: TrackFile['shape'];
  /** What the shape was assembled from, until it is changed in any other way. */
  readonly pieces?: readonly Piece[];
  /** What the importer had to say. */
  readonly notes?: readonly string[];
}

export const UNNAMED = 'My track';

export const roadIn = ({ shape }: Draft): CentreLine | undefined => (shape?.kind === 'line' ? shape : undefined);

import { editorText as t } from '@hairpin/shared/text/en/workshop/editor';
import type { CentreLine, TrackFile } from '@hairpin/shared/track/format/file';
import { USUAL_WIDTH } from '@hairpin/shared/track/format/limits';
import { fileOf } from '@hairpin/shared/workshop/drawing/file';
import type { Box } from '@hairpin/shared/workshop/drawing/marks';
import { randomId } from '../../../net/identity';

/** A picture to trace. It stays in this browser, and is no part of the track. */
export interface Photo {
  /** A JPEG. Bytes are the one form of a picture that every browser can store. */
  readonly bytes: ArrayBuffer;
  /** Where it lies, in squares. */
  readonly box: Box;
}

/** A track on the drawing board, which need not be fit to race. */
export interface Draft {
  /** The same through every edit. A change that would wipe something out begins a draft with another id. */
  readonly id: string;
  readonly name: string;
  /** The width of the next road drawn, too. */
  readonly width: number;
  readonly shape?: TrackFile['shape'];
  readonly photo?: Photo;
  /** What the importer had to say. */
  readonly notes?: readonly string[];
  /** The id of the track in My tracks that it was opened from or last saved as. */
  readonly savedAs?: string;
}

export const UNNAMED = t('unnamed');

export const blank = (width = USUAL_WIDTH): Draft => ({ id: randomId(), name: UNNAMED, width });

export const roadIn = ({ shape }: Draft): CentreLine | undefined => (shape?.kind === 'line' ? shape : undefined);

export const fileIn = ({ name, shape }: Draft): TrackFile | undefined => shape && fileOf(name, shape);

export const isBlank = ({ name, shape, photo }: Draft): boolean => !shape && !photo && name === UNNAMED;

const contentOf = (shape: TrackFile['shape']): string =>
  JSON.stringify(shape.kind === 'map' ? shape.rows : [shape.width, shape.closed, shape.smooth, shape.points]);

export const sameTrack = (one: TrackFile, other: TrackFile): boolean =>
  one.name === other.name && contentOf(one.shape) === contentOf(other.shape);

/** Whether a draft holds that track and nothing more. */
export const isCopyOf = (draft: Draft, file: TrackFile): boolean =>
  !!draft.shape && !draft.photo && sameTrack(fileIn(draft)!, file);

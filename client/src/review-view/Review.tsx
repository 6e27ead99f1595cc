import type { VNode } from 'preact';
import { DeltaReview } from './DeltaReview';
import type { ReviewProps } from './playback/PlaybackView';
import { VectorReview } from './VectorReview';

export const Review = (props: ReviewProps): VNode =>
  props.log.race.game === 'vector' ? <VectorReview {...props} /> : <DeltaReview {...props} />;

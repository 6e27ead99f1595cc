import type { VNode } from 'preact';
import type { ReviewProps } from '../replay/Viewer';
import { DeltaReview } from './DeltaReview';
import { VectorReview } from './VectorReview';

export const Review = (props: ReviewProps): VNode =>
  props.log.race.game === 'vector' ? <VectorReview {...props} /> : <DeltaReview {...props} />;

import { workerText } from '../text/en/workshop/workers';

export class TooLargeError extends Error {
  constructor() {
    super(workerText('tooLargeToSolve'));
  }
}

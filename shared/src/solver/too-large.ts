export class TooLargeError extends Error {
  constructor() {
    super('This track is too large to solve.');
  }
}

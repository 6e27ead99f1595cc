import { TestEnvironment } from 'jest-environment-node';

/** Time for a wait's own failure to reach Jest. */
const MARGIN_MS = 1000;

/** Jest's Node environment, which also warns the running test or hook just before it times out. See `deadline.ts`. */
export default class Environment extends TestEnvironment {
  private timer;

  async setup() {
    await super.setup();
    // Node's own warns when it is touched, and has nowhere to store anything.
    delete this.global.localStorage;
  }

  handleTestEvent({ name, test, hook }, { testTimeout }) {
    if (name === 'test_fn_start' || name === 'hook_start') {
      const timeout = (hook ?? test).timeout ?? testTimeout;
      this.global.testDeadline = new Promise((resolve) => {
        this.timer = setTimeout(resolve, timeout - MARGIN_MS);
      });
    } else if (/^(test_fn|hook)_(success|failure)$/.test(name)) clearTimeout(this.timer);
  }
}

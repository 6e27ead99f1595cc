/** Calls back if the running test is about to time out, so that a wait can say what it waited for. Outside Jest, never. */
export function beforeTimeout(giveUp: () => void): void {
  void (globalThis as { testDeadline?: Promise<void> }).testDeadline?.then(giveUp);
}

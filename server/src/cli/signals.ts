/**
 * Has the exit listeners run when a signal comes that nothing else handles, such as a closed terminal or a second
 * Ctrl-C. They checkpoint the database and remove unfinished files.
 */
export function exitOnSignals(): void {
  for (const signal of ['SIGINT', 'SIGTERM', 'SIGHUP'] as const) {
    // Added first, so it still counts a listener that is added with `once`.
    process.on(signal, () => {
      if (process.listenerCount(signal) > 1) return;
      // The signal still ends the process, since Node aborts if it exits by itself once its terminal has gone.
      process.removeAllListeners(signal).once('exit', () => process.kill(process.pid, signal));
      process.exit(1);
    });
  }
}

type Stop = () => Promise<void> | void;
export type OnStop = (stop: Stop) => void;

/**
 * Runs `begin`, then waits for Ctrl+C or SIGTERM. Whether that comes or `begin` fails, all that was started is
 * stopped, last first. A long `begin` can watch for the interruption, and give up by throwing its reason.
 */
export async function runUntilInterrupted(
  begin: (onStop: OnStop, interruption: AbortSignal) => Promise<void>,
): Promise<void> {
  const stops: Stop[] = [];
  const interruption = new AbortController();
  const interrupted = new Promise((resolve) => interruption.signal.addEventListener('abort', resolve));
  // The handlers stay, since npm and the terminal may each pass on the same Ctrl+C.
  for (const signal of ['SIGINT', 'SIGTERM', 'SIGHUP']) process.on(signal, () => interruption.abort());

  try {
    await begin((stop) => stops.unshift(stop), interruption.signal);
    await interrupted;
  } catch (error) {
    if (error !== interruption.signal.reason) throw error;
  } finally {
    for (const stop of stops) await stop();
  }
}

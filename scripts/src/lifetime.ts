type Stop = () => Promise<void> | void;

/**
 * Runs `begin`, then waits for Ctrl+C or SIGTERM. Whether that comes or `begin` fails, all that was started is
 * stopped, last first.
 */
export async function runUntilInterrupted(begin: (onStop: (stop: Stop) => void) => Promise<void>): Promise<void> {
  const stops: Stop[] = [];
  const interrupted = new Promise((resolve) => {
    // The handlers stay, since npm and the terminal may each pass on the same Ctrl+C.
    for (const signal of ['SIGINT', 'SIGTERM', 'SIGHUP']) process.on(signal, resolve);
  });

  try {
    await begin((stop) => stops.unshift(stop));
    await interrupted;
  } finally {
    for (const stop of stops) await stop();
  }
}

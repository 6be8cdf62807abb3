import { subscribe } from 'node:diagnostics_channel';
import { DateTime, Settings } from 'luxon';

/** The only source of the time. Tests set it through Luxon's `Settings.now`. */
export const clock = {
  now: (): DateTime<true> => DateTime.utc(),

  /** The present instant as it is stored and sent. */
  instant: (): string => new Date(Settings.now()).toISOString(),

  milliseconds: (): number => Settings.now(),

  /** How far it has been set from the machine's time. Another thread is set likewise. */
  // eslint-disable-next-line no-restricted-syntax -- this is where the two are compared
  aheadMs: (): number => Settings.now() - Date.now(),

  setAhead(milliseconds: number): void {
    // eslint-disable-next-line no-restricted-syntax -- as above
    Settings.now = (): number => Date.now() + milliseconds;
  },

  /** Whoever sets the clock from outside says so on this channel, and what waits for a time then looks at once. */
  onSet(listener: () => void): void {
    subscribe('fairlead.clock.set', listener);
  },

  /** The business date in a time zone. */
  today: (timeZone: string): string => DateTime.local({ zone: timeZone }).toISODate(),
};

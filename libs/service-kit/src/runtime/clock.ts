import { DateTime, Settings } from 'luxon';

/** The only source of the time. Tests set it through Luxon's `Settings.now`. */
export const clock = {
  now: (): DateTime<true> => DateTime.utc(),

  /** The present instant as it is stored and sent. */
  instant: (): string => new Date(Settings.now()).toISOString(),

  milliseconds: (): number => Settings.now(),

  /** The business date in a time zone. */
  today: (timeZone: string): string => DateTime.local({ zone: timeZone }).toISODate(),
};

import { Fleet } from '@fairlead/testing';

const between = (hours, from, to) => Math.min(Math.max((hours - from) / (to - from), 0), 1);

/** Her logger reports a day: north from a quay at 06:00 at 9 knots, 18 miles out by 08:00, and home from 16:00 to 18:00. */
export async function sails(given, assetId, dayBeginsAt, longitude) {
  const fleet = new Fleet(given);
  const logger = await fleet.logger({ assetId, code: `GPS-${assetId.slice(-12)}` });
  const readings = Array.from({ length: 145 }, (_, step) => {
    const hours = step / 6;
    const [out, home] = [between(hours, 6, 8), between(hours, 16, 18)];
    const isUnderWay = (hours >= 6 && hours <= 8) || (hours >= 16 && hours <= 18);
    const values = {
      ...{ latitude: 60 + 0.3 * (out - home), longitude, engineHours: 1000 + 2 * (out + home) },
      'navigation.speedOverGround': isUnderWay ? 4.63 : 0,
    };
    return { ts: Date.parse(dayBeginsAt) + step * 600_000, values };
  });
  await logger.publishes(readings);
  await logger.digested(1);
  await fleet.disconnect();
}

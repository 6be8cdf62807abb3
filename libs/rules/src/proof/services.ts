import type { Booking, HarbourOrder, ShipServed } from '@fairlead/contracts';
import { plain } from '@fairlead/money';
import { DateTime } from 'luxon';

type Boat = Pick<Booking, 'id' | 'assetId' | 'assetName' | 'times'>;

/** A harbour job is priced from its boats' times and the ship's size, so those are signed, and not the logs. */
export function servicesOf(order: HarbourOrder, boats: readonly Boat[], zone: string): ShipServed[] {
  const local = (at: string): string => DateTime.fromISO(at, { zone }).toISO({ suppressMilliseconds: true }) ?? at;
  const { shipName, grossTonnage, lengthMetres } = order;
  return boats.flatMap(({ id: bookingId, assetId, assetName, times }): ShipServed | [] => {
    if (!times?.underWayAt || !times.madeFastAt || !(times.letGoAt ?? times.backAt)) return [];
    const [underWayAt, madeFastAt] = [local(times.underWayAt), local(times.madeFastAt)];
    return {
      ...{
        kind: 'service',
        bookingId,
        assetId,
        assetName,
        date: underWayAt.slice(0, 10),
        shipName,
        underWayAt,
        madeFastAt,
      },
      grossTonnage: grossTonnage && plain(grossTonnage),
      lengthMetres: lengthMetres && plain(lengthMetres),
      letGoAt: times.letGoAt && local(times.letGoAt),
      backAt: times.backAt && local(times.backAt),
      waitingMinutes: times.waitingMinutes,
    };
  });
}

/** A ship's master signs as the boat lets go, so her coming back afterwards is no change. */
export function isSameService(shown: ShipServed, present: ShipServed): boolean {
  const gistOf = ({ shipName, grossTonnage, lengthMetres, waitingMinutes, ...at }: ShipServed): string => {
    const times = [at.underWayAt, at.madeFastAt, at.letGoAt, shown.backAt && at.backAt];
    return JSON.stringify([
      shipName,
      grossTonnage,
      lengthMetres,
      waitingMinutes,
      times.map((time) => time && Date.parse(time)),
    ]);
  };
  return gistOf(shown) === gistOf(present);
}

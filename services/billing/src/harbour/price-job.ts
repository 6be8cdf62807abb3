import type { BoatCharge, HarbourOrder, HarbourPrice, TariffEdition } from '@fairlead/contracts';
import { sum, toAmount } from '@fairlead/money';
import { dateAt, refused } from '@fairlead/service-kit';
import { DateTime } from 'luxon';
import { editionOn, minutesBetween, priceByTariff, type Service, type TariffTerms } from '../tariffs/tariff-price';
import type { HarbourJob } from './harbour-charge.entity';

type Boat = HarbourJob['boats'][number];

export function sizeFor(
  { name }: TariffTerms,
  { sizeBy }: TariffEdition,
  ship: Pick<HarbourOrder, 'grossTonnage' | 'lengthMetres'>,
): string {
  const field = sizeBy === 'length' ? 'lengthMetres' : 'grossTonnage';
  const size = ship[field];
  if (size) return size;
  throw refused('size-required', `${name} goes by the ship's ${sizeBy.replace('-', ' ')}. Give that.`, field);
}

function timesInWords(from: string, to: string | null, zone: string): string {
  const words = (at: string, format: string): string => DateTime.fromISO(at, { zone, locale: 'en' }).toFormat(format);
  const start = words(from, 'ccc d LLL yyyy HH:mm');
  if (!to) return `ordered for ${start}`;
  return `${start} to ${words(to, dateAt(from, zone) === dateAt(to, zone) ? 'HH:mm' : 'd LLL HH:mm')}`;
}

/** One that was recalled before she made fast has not served the ship. */
export function hasServed({ times }: Boat): boolean {
  return times.madeFastAt !== null && times.backAt !== null;
}

function chargedTimes({ times }: Boat, { timed }: TariffEdition): [string, string] {
  const { underWayAt, madeFastAt, letGoAt, backAt } = times;
  const [from, to] = timed === 'under-way-to-back' ? [underWayAt, backAt] : [madeFastAt, letGoAt ?? backAt];
  return [from ?? '', to ?? ''];
}

/** Each boat is charged for her own time, at the prices and surcharges of when the first got under way. */
export function priceJob(
  tariff: TariffTerms,
  { order, boats }: HarbourJob,
  discountRate: string,
  zone: string,
): HarbourPrice {
  const served = boats.filter(hasServed);
  const startsAt = served.flatMap(({ times }) => times.underWayAt ?? []).sort()[0] ?? order.startsAt;
  const edition = editionOn(tariff, dateAt(startsAt, zone));
  const size = sizeFor(tariff, edition, order);
  const charge = (boat: Boat | undefined, when: string, service: Omit<Service, 'size'>): BoatCharge => {
    const { steps, working, net } = priceByTariff(tariff, { ...service, size, discountRate }, zone);
    return { assetId: boat?.assetId ?? null, assetName: boat?.assetName ?? null, when, steps, working, net };
  };

  const charges = served.map((boat) => {
    const [from, to] = chargedTimes(boat, edition);
    // Waiting comes before she makes fast. Where time is counted from then, it costs only its own price, if it has one.
    const { waitingMinutes } = boat.times;
    const isAdded = edition.timed === 'made-fast-to-let-go' && edition.waitingPrice !== null;
    const minutes = minutesBetween(from, to) + (isAdded ? waitingMinutes : 0);
    return charge(boat, timesInWords(from, to, zone), { startsAt, minutes, waitingMinutes });
  });
  const { cancelledAt, cancellationWaived } = order;
  if (cancelledAt && !cancellationWaived) {
    const others = boats.filter((boat) => !hasServed(boat));
    const service = { startsAt: order.startsAt, minutes: 0, cancelledAt };
    for (let at = 0; at < order.boats - served.length; at++) {
      charges.push(charge(others[at], timesInWords(order.startsAt, null, zone), service));
    }
  }
  const { currency } = tariff;
  return { currency, boats: charges, net: toAmount(sum(charges.map(({ net }) => net)), currency) };
}

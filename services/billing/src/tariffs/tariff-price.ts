import {
  DayOfWeek,
  type PriceStep,
  printedDay,
  type Tariff,
  type TariffBand,
  type TariffEdition,
  type TariffPrice,
} from '@fairlead/contracts';
import { decimal, type Figure, plain, sum, toAmount } from '@fairlead/money';
import { dateAt, printedFigure, refused } from '@fairlead/service-kit';
import { DateTime } from 'luxon';

export type TariffTerms = Pick<Tariff, 'name' | 'currency' | 'validTo' | 'holidays' | 'fuelSurcharges' | 'editions'>;

/** What one boat did, or is to do. */
export interface Service {
  /** The served ship's, in the measure that the edition goes by. */
  size: string;
  /** The job's start, which decides the edition and the surcharges. */
  startsAt: string;
  minutes: number;
  /** The part of those minutes that she waited. */
  waitingMinutes?: number;
  /** Prices the cancellation of the order at this time instead. */
  cancelledAt?: string;
  discountRate?: string;
}

const MINUTE_MS = 60_000;

/** The minutes begun between two instants, whatever the clocks did meanwhile. */
export function minutesBetween(from: string, to: string): number {
  return Math.ceil((Date.parse(to) - Date.parse(from)) / MINUTE_MS);
}

export function editionOn({ name, editions, validTo }: TariffTerms, date: string): TariffEdition {
  const edition = editions.findLast(({ validFrom }) => (validFrom ?? date) <= date);
  if (edition && date <= (validTo ?? date)) return edition;
  throw refused('no-tariff-that-day', `${name} does not hold on ${printedDay(date)}. Check its dates.`, 'from');
}

export function sizeInWords(size: string, { sizeBy }: Pick<TariffEdition, 'sizeBy'>): string {
  return `${printedFigure(plain(size))} ${sizeBy === 'length' ? 'm' : 'GT'}`;
}

function bandFor({ name }: TariffTerms, edition: TariffEdition, size: string): TariffBand {
  const band = edition.bands.find(({ upTo }) => decimal(size).lessThanOrEqualTo(upTo));
  if (band) return band;
  const [hers, last] = [size, edition.bands.at(-1)?.upTo ?? '0'].map((each) => sizeInWords(each, edition));
  throw refused('past-last-band', `${name} goes up to ${last}, and the ship has ${hers}. Add a band.`, 'size');
}

/** Night takes in its first minute and not its last. It may lie on one side of midnight. */
function isNight({ nightFrom, nightTo }: TariffEdition, time: string): boolean {
  return nightFrom <= nightTo ? nightFrom <= time && time < nightTo : nightFrom <= time || time < nightTo;
}

function highestSurcharge(tariff: TariffTerms, edition: TariffEdition, start: DateTime): [string, string] | undefined {
  const isWeekend = edition.weekendDays.some((day) => DayOfWeek.options.indexOf(day) + 1 === start.weekday);
  const rates: [string, string][] = [
    ['holiday', tariff.holidays.includes(start.toFormat('yyyy-MM-dd')) ? edition.holidayRate : '0'],
    ['weekend', isWeekend ? edition.weekendRate : '0'],
    ['night', isNight(edition, start.toFormat('HH:mm')) ? edition.nightRate : '0'],
  ];
  return rates.sort(([, a], [, b]) => decimal(b).comparedTo(a))[0];
}

/** A price as it builds up. Each step is rounded, so that the customer can add them up to the cent. */
class Working {
  readonly steps: PriceStep[] = [];

  constructor(private readonly currency: string) {}

  get total(): string {
    return toAmount(sum(this.steps.map(({ amount }) => amount)), this.currency);
  }

  add(words: string, amount: Figure): void {
    this.steps.push({ words, amount: toAmount(amount, this.currency) });
  }

  addPeriods(what: string, minutes: number, each: number, price: string): void {
    const begun = Math.ceil(minutes / each);
    if (begun > 0) this.add(`${what} ${begun} × ${each} min at ${printedFigure(price)}`, decimal(price).times(begun));
  }

  /** Of all that has come before. */
  addPercent(what: string, rate: string, sign: 1 | -1 = 1): void {
    const part = decimal(this.total).times(rate).dividedBy(100);
    if (!part.isZero()) this.add(`${what} ${plain(rate)}%`, part.times(sign));
  }
}

function chargeTime(working: Working, edition: TariffEdition, band: TariffBand, service: Service): void {
  const { firstMinutes, furtherMinutes, minimum, waitingPrice, freeWaitingMinutes } = edition;
  const waited = waitingPrice === null ? 0 : (service.waitingMinutes ?? 0);
  const worked = service.minutes - waited;
  const charged = Math.max(worked, edition.minimumMinutes ?? 0);
  const counted = charged > worked ? `${worked} min charged as ${charged}` : `${worked} min`;
  working.add(`${counted}, up to ${sizeInWords(band.upTo, edition)}: first ${firstMinutes} min`, band.first);
  working.addPeriods('further', charged - firstMinutes, furtherMinutes, band.further);
  if (minimum && decimal(minimum).greaterThan(working.total)) {
    working.add(`up to the minimum of ${printedFigure(minimum)}`, decimal(minimum).minus(working.total));
  }
  if (!waitingPrice || waited === 0) return;
  // Free waiting is named too, or the minutes would not add up to her times.
  if (waited <= freeWaitingMinutes) return working.add(`waiting ${waited} min, free`, '0');
  const waiting = `waiting ${waited} min${freeWaitingMinutes > 0 ? `, ${freeWaitingMinutes} free` : ''}:`;
  working.addPeriods(waiting, waited - freeWaitingMinutes, furtherMinutes, waitingPrice);
}

function chargeCancellation(working: Working, edition: TariffEdition, band: TariffBand, noticeMinutes: number): void {
  const { cancellationHours: hours, cancellationRate: rate } = edition;
  if (noticeMinutes >= hours * 60) return working.add('cancelled in time', '0');
  const notice = noticeMinutes > 0 ? `with ${noticeMinutes} min of the ${hours} h notice` : 'with no notice';
  const base = `${printedFigure(band.first)} (up to ${sizeInWords(band.upTo, edition)})`;
  working.add(`cancelled ${notice}: ${plain(rate)}% of ${base}`, decimal(band.first).times(rate).dividedBy(100));
}

function stepsInWords(steps: readonly PriceStep[]): string {
  return steps.map(({ words, amount }) => `${words} = ${printedFigure(amount)}`).join('; ');
}

/** Time and waiting, then the highest surcharge, then fuel, then the discount, each on all that came before. */
export function priceByTariff(tariff: TariffTerms, service: Service, zone: string, boats = 1): TariffPrice {
  const { size, startsAt, cancelledAt, discountRate = '0' } = service;
  const { currency } = tariff;
  const date = dateAt(startsAt, zone);
  const edition = editionOn(tariff, date);
  const band = bandFor(tariff, edition, size);
  const working = new Working(currency);
  if (cancelledAt) chargeCancellation(working, edition, band, minutesBetween(cancelledAt, startsAt));
  else {
    chargeTime(working, edition, band, service);
    const surcharge = highestSurcharge(tariff, edition, DateTime.fromISO(startsAt, { zone }));
    if (surcharge) working.addPercent(...surcharge);
    working.addPercent('fuel', tariff.fuelSurcharges.findLast(({ from }) => from <= date)?.rate ?? '0');
  }
  working.addPercent('discount', discountRate, -1);
  const { steps, total: each } = working;
  const net = toAmount(decimal(each).times(boats), currency);
  return { currency, boats, steps, working: stepsInWords(steps), each, net };
}

import {
  type CustomerQuoteDraft,
  inWords,
  type OfferLine,
  type QuotedHarbourJob,
  type QuotedRate,
} from '@fairlead/contracts';
import { lineAmount, plain, toPrice } from '@fairlead/money';
import { dateAt, Problem, refused } from '@fairlead/service-kit';
import { DateTime } from 'luxon';
import { sizeFor } from '../harbour/price-job';
import { subjectOf } from '../pricing/rate-card';
import { editionOn, priceByTariff, type TariffTerms } from '../tariffs/tariff-price';

/** Keeps of each rate what its kind has. A contract has one price for each thing, so a quote has too. */
export function quotedRates(drafts: NonNullable<CustomerQuoteDraft['rates']>, currency: string): QuotedRate[] {
  const rates = drafts.map(({ kind, activity, name, unit, quantity = '1', price }) => ({
    kind,
    activity: kind === 'day' || kind === 'hour' ? (activity ?? 'working') : null,
    name: kind === 'unit' || kind === 'lump-sum' ? (name ?? null) : null,
    unit: kind === 'unit' ? (unit ?? null) : null,
    quantity: plain(quantity),
    price: toPrice(price, currency),
  }));
  for (const [at, rate] of rates.entries()) {
    const first = rates.findIndex((other) => subjectOf(other) === subjectOf(rate));
    if (first < at) throw refused('duplicate-rate', `Line ${first + 1} prices the same thing.`, `rates.${at}.kind`);
    if (rate.kind === 'lump-sum' && rate.quantity !== '1')
      throw refused('one-lump-sum', 'A lump sum is billed once. Give its whole price.', `rates.${at}.quantity`);
  }
  return rates;
}

export function priceOfRate({ kind, activity, name, unit, quantity, price }: QuotedRate, currency: string): OfferLine {
  return {
    description: name ?? inWords(activity ?? kind),
    working: null,
    quantity,
    unit: { day: 'day', hire: 'day', hour: 'h', unit, 'lump-sum': null }[kind],
    unitPrice: price,
    net: lineAmount(quantity, price, currency),
  };
}

/** A refusal names the quote's own fields. */
export function priceOfHarbourJob(tariff: TariffTerms, job: QuotedHarbourJob, zone: string): OfferLine {
  const { shipName, from, to, startsAt, boats } = job;
  let field = 'startsAt';
  try {
    const edition = editionOn(tariff, dateAt(startsAt, zone));
    field = edition.sizeBy === 'length' ? 'lengthMetres' : 'grossTonnage';
    const { working, each, net } = priceByTariff(tariff, { ...job, size: sizeFor(tariff, edition, job) }, zone, boats);
    const when = DateTime.fromISO(startsAt, { zone, locale: 'en' }).toFormat('ccc d LLL yyyy HH:mm');
    const description = `${shipName}, ${[from, to].filter(Boolean).join(' to ')}, ${when}, by ${tariff.name}`;
    return { description, working, quantity: String(boats), unit: boats > 1 ? 'boats' : 'boat', unitPrice: each, net };
  } catch (error) {
    throw error instanceof Problem ? refused(error.code, error.message, `harbourJob.${field}`) : error;
  }
}

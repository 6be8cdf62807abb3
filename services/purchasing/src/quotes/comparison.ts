import type { AskedLine, ComparedPrice, ComparedQuote, Quote, QuotedPrice } from '@fairlead/contracts';
import { decimal, lineNet, netPrice, sum, toAmount, toPrice } from '@fairlead/money';
import { after } from '@fairlead/service-kit';

type Line = Pick<AskedLine, 'id' | 'quantity'>;
export type Offer = Pick<
  Quote,
  'vendorId' | 'vendorName' | 'currency' | 'freight' | 'discountRate' | 'leadDays' | 'validUntil' | 'remarks' | 'prices'
>;

export interface Basis {
  date: string;
  rates: Record<string, string | undefined>;
  baseCurrency: string;
  deadline: string | null;
}

export function priceOn({ prices }: Offer, lineId: string): QuotedPrice | undefined {
  return prices.find((price) => price.lineId === lineId);
}

export function arrivalOf(offer: Offer, price: QuotedPrice, orderedOn: string): string | null {
  const days = price.leadDays ?? offer.leadDays;
  return days === null ? null : after(orderedOn, { days });
}

function hasAll(offer: Offer, lines: readonly Line[]): boolean {
  return lines.every(({ id }) => priceOn(offer, id));
}

/** What an order of those of these lines that it has would come to, with the freight. Null with no exchange rate. */
function delivered(offer: Offer, lines: readonly Line[], { rates, baseCurrency }: Basis): string | null {
  const { currency, discountRate, freight } = offer;
  const nets = lines.flatMap(({ id, quantity }) => {
    const price = priceOn(offer, id);
    return price ? lineNet({ quantity, unitPrice: price.unitPrice, discountRate }, currency) : [];
  });
  const rate = rates[currency];
  return rate ? toAmount(sum([...nets, freight]).times(rate), baseCurrency) : null;
}

function basePriceOf(offer: Offer, lineId: string, { rates, baseCurrency }: Basis): string | null {
  const [price, rate] = [priceOn(offer, lineId), rates[offer.currency]];
  if (!price || !rate) return null;
  return toPrice(netPrice({ unitPrice: price.unitPrice, discountRate: offer.discountRate }).times(rate), baseCurrency);
}

function lowest(figures: readonly (string | null)[]): string | undefined {
  return figures.filter((figure) => figure !== null).sort((a, b) => decimal(a).comparedTo(b))[0];
}

function bestPrice(offers: readonly Offer[], lineId: string, basis: Basis): string | undefined {
  return lowest(offers.map((offer) => basePriceOf(offer, lineId, basis)));
}

function cheapestTotal(offers: readonly Offer[], lines: readonly Line[], basis: Basis): string | undefined {
  return lowest(offers.filter((offer) => hasAll(offer, lines)).map((offer) => delivered(offer, lines, basis)));
}

export function compareQuotes(lines: readonly Line[], offers: readonly Offer[], basis: Basis): ComparedQuote[] {
  const { date, deadline, rates, baseCurrency } = basis;
  const cheapest = cheapestTotal(offers, lines, basis);
  const best = new Map(lines.map(({ id }) => [id, bestPrice(offers, id, basis)]));

  return offers.map((offer) => {
    const prices = offer.prices.map((price): ComparedPrice => {
      const [basePrice, arrivesOn] = [basePriceOf(offer, price.lineId, basis), arrivalOf(offer, price, date)];
      const late = arrivesOn !== null && deadline !== null && arrivesOn > deadline;
      return { ...price, basePrice, best: basePrice === best.get(price.lineId), arrivesOn, late };
    });
    const [total, incomplete] = [delivered(offer, lines, basis), !hasAll(offer, lines)];
    const exchangeRate = rates[offer.currency] ?? null;
    return {
      ...offer,
      exchangeRate,
      freight: exchangeRate && toAmount(decimal(offer.freight).times(exchangeRate), baseCurrency),
      total,
      incomplete,
      cheapest: !incomplete && total === cheapest,
      expired: offer.validUntil !== null && offer.validUntil < date,
      late: prices.some(({ late }) => late),
      prices,
    };
  });
}

/** The lines that go to one vendor. */
export interface Share<Won extends Line = Line> {
  offer: Offer;
  lines: Won[];
}

export function totalOfAward(shares: readonly Share[], basis: Basis): string {
  return toAmount(sum(shares.map(({ offer, lines }) => delivered(offer, lines, basis) ?? '0')), basis.baseCurrency);
}

/**
 * One vendor must be the cheapest of those who have all the awarded lines. A split must take each line at its best price,
 * and with every vendor's freight cost no more than that one would.
 */
export function passesOverCheapest(shares: readonly Share[], offers: readonly Offer[], basis: Basis): boolean {
  const cheapest = cheapestTotal(
    offers,
    shares.flatMap(({ lines }) => lines),
    basis,
  );
  if (cheapest && decimal(totalOfAward(shares, basis)).greaterThan(cheapest)) return true;
  const isDearer = (offer: Offer, { id }: Line): boolean =>
    basePriceOf(offer, id, basis) !== bestPrice(offers, id, basis);
  return shares.length > 1 && shares.some(({ offer, lines }) => lines.some((line) => isDearer(offer, line)));
}

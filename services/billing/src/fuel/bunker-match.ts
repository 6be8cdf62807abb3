import { decimal, roundedToAddUp, sum } from '@fairlead/money';
import type { Charge } from '../bill-matches/charges';
import type { Match } from '../bill-matches/matches';

/** The fuel that one log says was received. */
export interface Bunkering {
  id: string;
  date: string;
  litres: string;
  /** At the log's own price, if it has one. */
  value: string | null;
}

const FUEL =
  /\b(?:bunker\w*|fuels?|diesel|gas ?oil|petrol|lng|methanol|(?:[uv]?ls)?(?:mgo|mdo|hfo)|[uv]lsfo|hsfo|ifo\d*|hvo)\b/i;
/** What is sold by the litre too, and what is only to do with fuel. */
const NOT_FUEL =
  /\b(?:water|lub\w*|sludge|slops?|urea|(?:engine|hydraulic|gear) oil|additive|filter|pump|injector|hose|valve|engine|generator|mechanic|repair|clean|survey|analysis|sampl|test|surcharge|fee)(?:s|e|es|ing)?\b/i;

const DAY_MS = 86_400_000;
const DAYS_TO_BILL = 62;
/** Few bills come before their fuel, so each day that way counts for several. */
const AHEAD_WEIGHT = 4;
const MOST_ON_ONE_LINE = 40;
/** A smaller quantity is a count or a weight. */
const FEWEST_LITRES = 100;

export function saysFuel({ paysFor, description }: Charge): boolean {
  return paysFor ? paysFor === 'fuel' : FUEL.test(description) && !NOT_FUEL.test(description);
}

/** In any language, a line may show by its litres that it is for fuel. */
function mayBeFuel(charge: Charge): boolean {
  const { paysFor, quantity, description } = charge;
  return saysFuel(charge) || (!paysFor && Number(quantity) >= FEWEST_LITRES && !NOT_FUEL.test(description));
}

interface Pairing {
  charge: Charge;
  bunkerings: Bunkering[];
  /** The lowest is the surest. */
  doubt: number;
  days: number;
}

function isWithin(share: number, figure: number, other: number): boolean {
  return Math.abs(figure - other) <= share * Math.max(figure, other);
}

function pairingsOf(charge: Charge, all: readonly Bunkering[]): Pairing[] {
  const [quantity, billed, isFuel] = [Number(charge.quantity), Number(charge.billed), saysFuel(charge)];
  const isInLitres = /^l(?:trs?|it(?:re|er)s?)?$/i.test(charge.unit ?? '');

  return all.flatMap((first, start) => {
    const later = (Date.parse(charge.date) - Date.parse(first.date)) / DAY_MS;
    const days = later < 0 ? -later * AHEAD_WEIGHT : later;
    const isRecent = days <= DAYS_TO_BILL;
    const pairings: Pairing[] = [];
    let [litres, value] = [0, 0];
    // One line may be for several bunkerings in a row, as on a monthly statement.
    for (const [at, next] of all.slice(start, start + (isRecent ? MOST_ON_ONE_LINE : 1)).entries()) {
      [litres, value] = [litres + Number(next.litres), value + Number(next.value ?? NaN)];
      const isLikely = Number.isNaN(value)
        ? !isInLitres || isWithin(0.5, quantity, litres)
        : isWithin(0.5, billed, value);
      const hasItsLitres = isWithin(0.005, quantity, litres);
      const isExact = isFuel ? hasItsLitres || isWithin(0.0001, billed, value) : hasItsLitres && isLikely;
      const isClose = isWithin(0.1, quantity, litres) || isWithin(0.1, billed, value);
      const doubt = [
        isRecent && isExact,
        isRecent && isFuel && isClose,
        isRecent && isFuel && isLikely && at === 0,
        isFuel && isExact,
        isRecent && charge.paysFor === 'fuel' && at === 0,
      ].indexOf(true);
      if (doubt >= 0) pairings.push({ charge, bunkerings: all.slice(start, start + at + 1), doubt, days });
    }
    return pairings;
  });
}

function matchesOf({ charge, bunkerings }: Pairing, currency: string): Match[] {
  const litres = sum(bunkerings.map((each) => each.litres));
  const byLitres = (amount: string): string[] =>
    roundedToAddUp(
      bunkerings.map((each) => decimal(amount).times(each.litres).dividedBy(litres)),
      amount,
      currency,
    );
  const [billed, amounts] = [byLitres(charge.billed), byLitres(charge.amount)];
  return bunkerings.map(({ id: recordId }, at) => ({
    costId: charge.costId,
    assetId: charge.assetId,
    recordId,
    billed: billed[at] ?? '0',
    amount: amounts[at] ?? '0',
  }));
}

/** Pairs one vessel's charges with her bunkerings, which are by date. The surest pairs are made first. */
export function matchBunkers(charges: readonly Charge[], bunkerings: readonly Bunkering[], currency: string): Match[] {
  const taken = new Set<Charge | Bunkering>();
  return charges
    .filter(mayBeFuel)
    .flatMap((charge) => pairingsOf(charge, bunkerings))
    .sort((a, b) => a.doubt - b.doubt || a.days - b.days)
    .flatMap((pairing) => {
      const both = [pairing.charge, ...pairing.bunkerings];
      if (both.some((each) => taken.has(each))) return [];
      for (const each of both) taken.add(each);
      return matchesOf(pairing, currency);
    });
}

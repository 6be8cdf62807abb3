import { decimal, plain, roundedToAddUp, sum } from '@fairlead/money';
import type { Charge } from '../bill-matches/charges';
import type { Match } from '../bill-matches/matches';
import { type FuelLine, readFuelLine } from './fuel-lines';

/** The fuel that one log says was received. */
export interface Bunkering {
  id: string;
  date: string;
  litres: string;
  /** At the log's own price, if it has one. */
  value: string | null;
}

const DAY_MS = 86_400_000;
const DAYS_TO_BILL = 62;
/** Few bills come before their fuel, so each day that way counts for several. */
const AHEAD_WEIGHT = 4;
const MOST_ON_ONE_LINE = 40;

interface Pairing {
  charge: Charge;
  bunkerings: Bunkering[];
  /** Set when the charge is for only so many litres of its one bunkering. */
  part?: number;
  /** The lowest is the surest. */
  doubt: number;
  days: number;
}

/** What one or several bunkerings in a row come to. The value is NaN if a log gives no price. */
interface Received {
  litres: number;
  value: number;
  isOne: boolean;
  isRecent: boolean;
}

function isWithin(share: number, figure: number, other: number): boolean {
  return Math.abs(figure - other) <= share * Math.max(figure, other);
}

/**
 * A wrong match takes a real cost off the vessel, so it takes two things that agree: the words and the litres, the
 * words and the amount, or the litres and the amount. Each reason is less sure than the one before it.
 */
function reasonsToPair(charge: Charge, line: FuelLine, received: Received): { holds: boolean; isPart?: true }[] {
  const { namesFuel, namesBunkers, litres } = line;
  const { value, isOne, isRecent } = received;
  const billed = Number(charge.billed);
  const hasItsLitres = (share: number): boolean =>
    litres !== undefined && received.litres >= litres[0] * (1 - share) && received.litres <= litres[1] * (1 + share);
  const isLumpSum = litres === undefined;
  const isExact = namesFuel && (hasItsLitres(0.005) || (isLumpSum && isWithin(0.0001, billed, value)));
  const isLess = litres !== undefined && litres[1] < received.litres;
  const isAtItsPrice = isLess && (Number.isNaN(value) || isWithin(0.5, billed / litres[0], value / received.litres));

  return [
    { holds: isRecent && isExact },
    { holds: isRecent && hasItsLitres(0.005) && isWithin(0.2, billed, value) },
    { holds: isRecent && namesFuel && (isLumpSum ? isWithin(0.1, billed, value) : hasItsLitres(0.1)) },
    { holds: isRecent && isOne && namesBunkers && isLumpSum && (Number.isNaN(value) || isWithin(0.5, billed, value)) },
    { holds: isExact },
    { holds: isRecent && isOne && namesBunkers && isAtItsPrice, isPart: true },
    { holds: isRecent && isOne && charge.paysFor === 'fuel' },
  ];
}

function pairingsOf(charge: Charge, all: readonly Bunkering[]): Pairing[] {
  const line = readFuelLine(charge);
  if (line.isRuledOut || (!line.namesFuel && !line.litres)) return [];

  return all.flatMap((first, start) => {
    const later = (Date.parse(charge.date) - Date.parse(first.date)) / DAY_MS;
    const days = later < 0 ? -later * AHEAD_WEIGHT : later;
    const isRecent = days <= DAYS_TO_BILL;
    const pairings: Pairing[] = [];
    let [litres, value] = [0, 0];
    // One line may be for several bunkerings in a row, as on a monthly statement.
    for (const [at, next] of all.slice(start, start + (isRecent ? MOST_ON_ONE_LINE : 1)).entries()) {
      [litres, value] = [litres + Number(next.litres), value + Number(next.value ?? NaN)];
      const reasons = reasonsToPair(charge, line, { litres, value, isOne: at === 0, isRecent });
      const doubt = reasons.findIndex(({ holds }) => holds);
      if (doubt < 0) continue;
      const part = reasons[doubt]?.isPart && line.litres && (line.litres[0] + line.litres[1]) / 2;
      pairings.push({ charge, bunkerings: all.slice(start, start + at + 1), part, doubt, days });
    }
    return pairings;
  });
}

function matchesOf({ charge, bunkerings, part }: Pairing, currency: string): Match[] {
  const litres = sum(bunkerings.map((each) => each.litres));
  const byLitres = (amount: string): string[] =>
    roundedToAddUp(
      bunkerings.map((each) => decimal(amount).times(each.litres).dividedBy(litres)),
      amount,
      currency,
    );
  const [billed, amounts] = [byLitres(charge.billed), byLitres(charge.amount)];
  return bunkerings.map((bunkering, at) => ({
    costId: charge.costId,
    assetId: charge.assetId,
    recordId: bunkering.id,
    litres: plain(part === undefined ? bunkering.litres : String(part)),
    billed: billed[at] ?? '0',
    amount: amounts[at] ?? '0',
  }));
}

/** Pairs one vessel's charges with her bunkerings, which are by date. The surest pairs are made first. */
export function matchBunkers(charges: readonly Charge[], bunkerings: readonly Bunkering[], currency: string): Match[] {
  const paired = new Set<Charge>();
  const litresBilled = new Map<Bunkering, number>();
  const hasRoom = (bunkering: Bunkering, part = Number(bunkering.litres)): boolean =>
    (litresBilled.get(bunkering) ?? 0) + part <= Number(bunkering.litres) * 1.05;

  return charges
    .flatMap((charge) => pairingsOf(charge, bunkerings))
    .sort((a, b) => a.doubt - b.doubt || a.days - b.days)
    .flatMap((pairing) => {
      const { charge, part } = pairing;
      if (paired.has(charge) || !pairing.bunkerings.every((each) => hasRoom(each, part))) return [];
      paired.add(charge);
      for (const each of pairing.bunkerings) litresBilled.set(each, (litresBilled.get(each) ?? 0) + (part ?? Infinity));
      return matchesOf(pairing, currency);
    });
}

import type { LotPart } from '@fairlead/contracts';
import { decimal, type Decimal, type Figure, plain, sum } from '@fairlead/money';

type Numbered = Pick<LotPart, 'number'>;

const NEVER = '9999-12-31';

export function sameLot(a: Numbered, b: Numbered): boolean {
  return a.number.toLowerCase() === b.number.toLowerCase();
}

/** A lot is good through the whole of its last day. */
export function hasExpired({ expiresOn }: Pick<LotPart, 'expiresOn'>, date: string): boolean {
  return expiresOn !== null && expiresOn < date;
}

export function totalOf(parts: readonly Pick<LotPart, 'quantity'>[]): Decimal {
  return sum(parts.map(({ quantity }) => quantity));
}

/** What is left of some lots once others are taken from them. */
export function without(parts: readonly LotPart[], taken: readonly LotPart[]): LotPart[] {
  return parts
    .map((part) => {
      const gone = totalOf(taken.filter((each) => sameLot(each, part)));
      return { ...part, quantity: plain(decimal(part.quantity).minus(gone)) };
    })
    .filter(({ quantity }) => decimal(quantity).greaterThan(0));
}

export function merged(parts: readonly LotPart[]): LotPart[] {
  return parts
    .filter((part, index) => parts.findIndex((each) => sameLot(each, part)) === index)
    .map((part) => ({ ...part, quantity: plain(totalOf(parts.filter((each) => sameLot(each, part)))) }));
}

/** Makes up a quantity from what expires first. Lots that tie keep their order. */
export function earliestFirst(parts: readonly LotPart[], quantity: Figure): LotPart[] {
  const taken: LotPart[] = [];
  let wanted = decimal(quantity);
  for (const part of parts.toSorted((a, b) => (a.expiresOn ?? NEVER).localeCompare(b.expiresOn ?? NEVER))) {
    if (wanted.isZero()) break;
    const share = wanted.clamp(0, part.quantity);
    taken.push({ ...part, quantity: plain(share) });
    wanted = wanted.minus(share);
  }
  return taken;
}

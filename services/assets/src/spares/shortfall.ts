import type { PartNeed } from '@fairlead/contracts';
import { decimal, type Figure, plain } from '@fairlead/money';
import { after } from '@fairlead/service-kit';

export interface Use {
  on: string;
  quantity: string;
}

/** When what a store has and will get runs out, by how much, and the last day on which an order is in time for that. */
export function shortfallOf(
  uses: readonly Use[],
  supply: Figure,
  leadDays: number | null,
): Pick<PartNeed, 'needed' | 'short' | 'shortOn' | 'orderBy'> {
  let needed = decimal('0');
  let shortOn: string | null = null;
  for (const { on, quantity } of uses.toSorted((a, b) => a.on.localeCompare(b.on))) {
    needed = needed.plus(quantity);
    if (needed.greaterThan(supply)) shortOn ??= on;
  }
  const orderBy = shortOn && after(shortOn, { days: -(leadDays ?? 0) });
  return { needed: plain(needed), short: plain(needed.minus(supply).clamp(0, Infinity)), shortOn, orderBy };
}

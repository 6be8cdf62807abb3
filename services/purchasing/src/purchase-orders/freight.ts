import { type Decimal, decimal, netPrice, plain, type PricedLine, sum } from '@fairlead/money';

type Line = PricedLine & { id: string; stocked: boolean; receivedQuantity: string };

/** Fine enough that a million units still carry their freight to the cent. */
const PLACES = 14;

/**
 * The freight on one unit of each line, by the line's id. It goes by value over the stock that has yet to arrive, or
 * over the other lines if no stock is to come, and by quantity if all of it is free of charge.
 */
export function spreadFreight(freight: Decimal, lines: readonly Line[]): Record<string, string> {
  const openQuantity = (line: Line): Decimal => decimal(line.quantity).minus(line.receivedQuantity);
  const open = lines.filter((line) => openQuantity(line).greaterThan(0));
  const carriers = open.some(({ stocked }) => stocked) ? open.filter(({ stocked }) => stocked) : open;
  if (freight.lte(0)) return {};

  const isFree = carriers.every((line) => netPrice(line).isZero());
  const weightOf = (line: Line): Decimal => (isFree ? decimal('1') : netPrice(line));
  const whole = sum(carriers.map((line) => weightOf(line).times(openQuantity(line))));
  return Object.fromEntries(
    carriers.map((line) => [line.id, plain(freight.times(weightOf(line)).dividedBy(whole).toDecimalPlaces(PLACES))]),
  );
}

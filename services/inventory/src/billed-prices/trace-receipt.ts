import type { MovementKind } from '@fairlead/contracts';
import { type Decimal, decimal } from '@fairlead/money';

export interface Move {
  warehouseId: string;
  kind: MovementKind;
  lineId: string;
  /** The issue or the transfer that it is, follows from or undoes. For any other, its own document or the one undone. */
  originId: string;
  quantity: string;
  value: string;
  onHandAfter: string;
}

/** How much of one receipt line is in a place. */
export interface Part {
  /** From 0 to 1. */
  share: Decimal;
  /** What earlier bills have added to its value there. */
  added: Decimal;
}

const NONE: Part = { share: decimal('0'), added: decimal('0') };

function shift(from: Map<string, Part>, source: string, to: Map<string, Part>, target: string, part: Decimal): void {
  const [giving, taking] = [from.get(source) ?? NONE, to.get(target) ?? NONE];
  const [share, added] = [giving.share.times(part), giving.added.times(part)];
  from.set(source, { share: giving.share.minus(share), added: giving.added.minus(added) });
  to.set(target, { share: taking.share.plus(share), added: taking.added.plus(added) });
}

/**
 * Follows a receipt line through an item's later movements. Stock is valued at its average, so whatever leaves a
 * warehouse takes a like part of each receipt in it, and a transfer or a return brings that part along.
 */
export function traceReceipt(
  receipt: Pick<Move, 'lineId' | 'warehouseId'>,
  later: readonly Move[],
): { inWarehouses: Map<string, Part>; isInTransit: boolean } {
  const inWarehouses = new Map([[receipt.warehouseId, { ...NONE, share: decimal('1') }]]);
  const away = new Map<string, Part>();
  const quantitiesAway = new Map<string, Decimal>();

  for (const { warehouseId, kind, lineId, originId, quantity, value, onHandAfter } of later) {
    const [moved, out] = [decimal(quantity).abs(), quantitiesAway.get(originId)];
    if (kind === 'revaluation') {
      const { share, added } = inWarehouses.get(warehouseId) ?? NONE;
      if (lineId === receipt.lineId) inWarehouses.set(warehouseId, { share, added: added.plus(value) });
    } else if (decimal(quantity).isNegative()) {
      // Undoing a receipt takes out its own value, and none of the rest unless it empties the shelf.
      if (kind === 'reversal' && !out && !decimal(onHandAfter).isZero()) continue;
      shift(inWarehouses, warehouseId, away, originId, moved.dividedBy(moved.plus(onHandAfter)));
      quantitiesAway.set(originId, moved.plus(out ?? '0'));
    } else if (out?.greaterThan(0)) {
      shift(away, originId, inWarehouses, warehouseId, moved.dividedBy(out).clamp(0, 1));
      quantitiesAway.set(originId, out.minus(moved));
    }
  }

  const isInTransit = later.some(
    ({ kind, originId }) => kind === 'transfer-out' && away.get(originId)?.share.greaterThan(0),
  );
  return { inWarehouses, isInTransit };
}

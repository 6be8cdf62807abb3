import { decimal } from '@fairlead/money';
import type { UnitOfWork } from '@fairlead/service-kit';
import { costOfGain } from '../ledger/gain-cost';
import type { Ledger, Leg } from '../ledger/ledger';
import { siblingField } from '../ledger/named-lots';
import type { AdjustmentLineEntity, StockAdjustmentEntity } from './stock-adjustment.entity';

export interface Correction extends Leg {
  /** Its quantity is positive, whichever way it goes. */
  line: AdjustmentLineEntity;
  change: string;
  unitCost?: string | null;
  field: string;
}

/** Gains come first, so that stock found under one lot and missed under another never dips below what is reserved. */
export async function adjust(
  work: UnitOfWork,
  ledger: Ledger,
  adjustment: StockAdjustmentEntity,
  corrections: Correction[],
): Promise<StockAdjustmentEntity> {
  const { warehouseId, currency } = adjustment;
  const isGain = ({ change }: Correction): boolean => decimal(change).isPositive();

  for (const { line, unitCost, field, ...leg } of corrections.filter(isGain)) {
    const bin = ledger.binAt({ warehouseId, itemId: line.itemId });
    line.costing(unitCost ?? (await costOfGain(work, bin, siblingField(field, 'unitCost'))), currency);
    ledger.takeIn(adjustment, line, field, leg);
  }
  for (const { line, field, ...leg } of corrections.filter((correction) => !isGain(correction))) {
    ledger.takeOut(adjustment, line, field, leg);
    line.negate(currency);
  }

  adjustment.lines = corrections.map(({ line }) => line);
  return adjustment;
}

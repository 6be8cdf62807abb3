import { decimal, plain } from '@fairlead/money';
import { refused, select, type UnitOfWork } from '@fairlead/service-kit';
import { Not } from 'typeorm';
import type { Bin } from './bin';
import { MovementEntity } from './movement.entity';

/** What stock that turns up is worth: the average cost, or with none on hand, that of the last to move. */
export async function costOfGain({ db }: UnitOfWork, { balance, place }: Bin, field: string): Promise<string> {
  if (!decimal(balance.onHand).isZero()) return plain(decimal(balance.value).dividedBy(balance.onHand));

  const { itemId, itemCode, warehouseId, warehouseName } = place;
  const last = await select(db, MovementEntity, { itemId, warehouseId, kind: Not('revaluation') })
    .orderBy('record.effectiveDate', 'DESC')
    .addOrderBy('record.id', 'DESC')
    .limit(1)
    .getOne();
  if (!last) {
    throw refused('cost-required', `${itemCode} has never been in ${warehouseName}. Give its unit cost.`, field);
  }
  return plain(decimal(last.value).dividedBy(last.quantity).abs());
}

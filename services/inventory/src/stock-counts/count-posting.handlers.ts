import { type Input, type StockCount, stockCounts } from '@fairlead/contracts';
import { decimal, plain } from '@fairlead/money';
import { countLifecycle } from '@fairlead/rules';
import { assign, Handles, refused, type UnitOfWork } from '@fairlead/service-kit';
import { Controller } from '@nestjs/common';
import type { BalanceEntity } from '../ledger/balance.entity';
import { Ledger } from '../ledger/ledger';
import { adjust, type Correction } from '../stock-adjustments/adjust';
import { AdjustmentLineEntity, StockAdjustmentEntity } from '../stock-adjustments/stock-adjustment.entity';
import { warehouseInReach } from '../warehouses/warehouse.entity';
import { takeBookQuantities } from './book-quantities';
import { type CountedLine, StockCountEntity } from './stock-count.entity';
import { showCount } from './stock-counts.queries';

@Controller()
export class CountPostingHandlers {
  @Handles(stockCounts.post)
  async post(input: Input<typeof stockCounts.post>, work: UnitOfWork): Promise<StockCount> {
    const count = await work.lock(StockCountEntity, input);
    countLifecycle.assertCan('post', count);
    const { counted, warehouseId, divisionId } = count;
    const oldestFirst = counted.toSorted((a, b) => a.countedAt.localeCompare(b.countedAt));
    const date = oldestFirst.at(-1)?.countedOn;
    if (!date) {
      throw refused('nothing-counted', 'Every line is blank. Enter what was counted, with 0 for none.', 'lines');
    }

    const warehouse = await warehouseInReach(work, warehouseId);
    const adjustment = assign(
      new StockAdjustmentEntity().begin(work, { warehouse, divisionId, date, note: count.note }),
      {
        reason: 'count',
        stockCountId: count.id,
        countNumber: count.number,
      },
    );

    const ledger = await Ledger.lockFor(work, count, counted);
    const balanceOf = ({ itemId }: CountedLine): BalanceEntity => ledger.binAt({ warehouseId, itemId }).balance;
    const overtaken = counted.find((line) => line.countedAt < (balanceOf(line).countedAt ?? ''));
    if (overtaken) {
      const detail = `A later count of ${overtaken.itemCode} has been posted. Count it again, or make its line blank.`;
      throw refused('before-count', detail, `lines.${overtaken.position}.countedQuantity`);
    }

    await takeBookQuantities(work, count);
    await adjust(work, ledger, adjustment, counted.flatMap(correctionFor));
    for (const line of oldestFirst) assign(balanceOf(line), { countedAt: line.countedAt, countedOn: line.countedOn });
    const { id: adjustmentId, number: adjustmentNumber, value } = await ledger.post(adjustment);

    assign(count, { status: 'posted', adjustmentId, adjustmentNumber, value });
    return showCount(await work.save(count, 'posted'), work);
  }
}

function correctionFor(counted: CountedLine): Correction[] {
  const { itemId, itemCode, itemName, unitCode, lotNumber, expiresOn, unitCost } = counted;
  const change = decimal(counted.countedQuantity).minus(counted.bookQuantity ?? '0');
  if (change.isZero()) return [];

  const quantity = plain(change.abs());
  const lots = lotNumber === null ? [] : [{ number: lotNumber, expiresOn, quantity }];
  return [
    {
      line: assign(new AdjustmentLineEntity(), { itemId, itemCode, itemName, unitCode, quantity, lots }),
      change: plain(change),
      unitCost,
      field: `lines.${counted.position}.countedQuantity`,
      // The difference arose before the count, so a later count must find it in the book.
      date: counted.countedOn,
      happenedAt: counted.countedAt,
    },
  ];
}

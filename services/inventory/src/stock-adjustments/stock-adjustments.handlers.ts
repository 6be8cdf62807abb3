import {
  type Input,
  type Page,
  type StockAdjustment,
  type StockAdjustmentRow,
  stockAdjustments,
} from '@fairlead/contracts';
import { decimal, plain } from '@fairlead/money';
import {
  assign,
  type Call,
  filter,
  Handles,
  known,
  lookUpDivision,
  refused,
  type UnitOfWork,
} from '@fairlead/service-kit';
import { Controller } from '@nestjs/common';
import { itemsOn } from '../items/item.entity';
import { Ledger } from '../ledger/ledger';
import { listPosted, showPosted } from '../ledger/stock-documents.queries';
import { reverse } from '../reversals/reverse';
import { withdrawCount } from '../stock-counts/withdraw-count';
import { warehouseInReach } from '../warehouses/warehouse.entity';
import { adjust } from './adjust';
import { AdjustmentLineEntity, StockAdjustmentEntity } from './stock-adjustment.entity';

@Controller()
export class StockAdjustmentHandlers {
  @Handles(stockAdjustments.post, lookUpDivision)
  async post(input: Input<typeof stockAdjustments.post>, work: UnitOfWork): Promise<StockAdjustment> {
    const { reason, note } = input;
    if (reason === 'other' && !note) throw refused('note-required', 'Say in the note what the reason is.', 'note');
    const warehouse = await warehouseInReach(work, input.warehouseId);
    const adjustment = assign(new StockAdjustmentEntity().begin(work, { ...input, warehouse }), { reason });

    const items = await itemsOn(work, input.lines);
    const corrections = input.lines.map((given, index) => {
      const { quantity: change, unitCost } = given;
      if (unitCost && decimal(change).isNegative()) {
        const detail = 'Stock leaves at its average cost. Leave the unit cost empty.';
        throw refused('cost-not-allowed', detail, `lines.${index}.unitCost`);
      }
      const field = `lines.${index}.quantity`;
      const item = known(items.get(given.itemId), 'item', `lines.${index}.itemId`);
      const line = new AdjustmentLineEntity().from({ ...given, quantity: plain(decimal(change).abs()) }, item, field);
      return { line, change, unitCost, field };
    });

    const ledger = await Ledger.lockFor(work, adjustment, input.lines);
    await adjust(work, ledger, adjustment, corrections);
    return showPosted(await ledger.post(adjustment), work.caller);
  }

  @Handles(stockAdjustments.reverse)
  async reverse(input: Input<typeof stockAdjustments.reverse>, work: UnitOfWork): Promise<StockAdjustment> {
    const adjustment = await work.lock(StockAdjustmentEntity, input);
    adjustment.assertStands();
    if (adjustment.stockCountId) await withdrawCount(work, adjustment.stockCountId);
    await reverse(work, adjustment, input);
    return showPosted(adjustment, work.caller);
  }

  @Handles(stockAdjustments.list)
  list(input: Input<typeof stockAdjustments.list>, call: Call): Promise<Page<StockAdjustmentRow>> {
    const query = call.db.createQueryBuilder(StockAdjustmentEntity, 'document');
    filter(query, { 'document.reason = :value': input.reason });
    return listPosted(call, query, input, ['document.count_number']);
  }

  @Handles(stockAdjustments.get)
  async get({ id }: Input<typeof stockAdjustments.get>, call: Call): Promise<StockAdjustment> {
    return showPosted(await call.get(StockAdjustmentEntity, id), call.caller);
  }
}

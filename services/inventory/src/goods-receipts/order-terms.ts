import { purchaseOrders, type ReceivableLine, type ReceivableOrder } from '@fairlead/contracts';
import { decimal, plain } from '@fairlead/money';
import { assertLeftToReceive } from '@fairlead/rules';
import { byIds, type Call, conflict, loadTogether, refused, type UnitOfWork } from '@fairlead/service-kit';
import { ItemEntity } from '../items/item.entity';
import { lockProgress, type OrderProgressEntity } from '../ordering/order-progress.entity';
import { heldSettings, type StockSettingsEntity } from '../settings/stock-settings.entity';
import { WarehouseEntity } from '../warehouses/warehouse.entity';

export function askForOrder({ purchaseOrderId }: { purchaseOrderId: string }, call: Call): Promise<ReceivableOrder> {
  return call.ask(purchaseOrders.forReceiving, { id: purchaseOrderId });
}

/** An order as purchasing gave it, held under the lock of its progress while goods are counted against it. */
export class OrderTerms {
  private constructor(
    private readonly order: ReceivableOrder,
    readonly progress: OrderProgressEntity,
    private readonly items: Map<string, ItemEntity>,
    readonly settings: StockSettingsEntity,
    readonly warehouse: WarehouseEntity | undefined,
  ) {}

  static async lock(work: UnitOfWork, order: ReceivableOrder): Promise<OrderTerms> {
    const progress = await lockProgress(work, order);
    if (progress.stopped) throw conflict('wrong-state', `${order.number} has just been cancelled or closed.`);
    if (progress.agreedIntent > order.intent) {
      throw conflict('stale-version', `${order.number} has just been amended. Check it again.`);
    }

    const itemIds = order.lines.flatMap(({ itemId }) => itemId ?? []);
    const [items, [settings], [warehouse]] = await loadTogether(
      work.db,
      byIds(ItemEntity, itemIds, 'for_key_share'),
      heldSettings,
      byIds(WarehouseEntity, [order.warehouseId]),
    );
    const itemsById = new Map(items.map((item) => [item.id, item]));
    return new OrderTerms(order, progress, itemsById, settings as StockSettingsEntity, warehouse);
  }

  line(id: string, field: string): ReceivableLine {
    const line = this.order.lines.find((each) => each.id === id);
    if (!line) throw refused('unknown-order-line', `This is not a line of ${this.order.number}.`, field);
    return line;
  }

  itemOf({ itemId }: ReceivableLine): ItemEntity | undefined {
    return itemId === null ? undefined : this.items.get(itemId);
  }

  /** Only accepted goods count against the order. What was rejected is still owed. It says how much of them was ordered. */
  accept(line: ReceivableLine, quantity: string, field: string): string {
    const where = `line ${this.order.lines.indexOf(line) + 1} (${line.itemCode ?? line.itemName})`;
    if (line.held) {
      throw conflict('awaiting-approval', `The amendment of ${where} must be approved before it is received.`, field);
    }

    const tolerance = this.itemOf(line)?.receiptTolerance ?? this.settings.receiptTolerance;
    const received = this.progress.received[line.id] ?? '0';
    assertLeftToReceive({ name: where, quantity: line.quantity, received, tolerance }, quantity, field);
    const open = decimal(line.quantity).minus(received);
    this.progress.count(line.id, quantity);
    return plain(open.clamp(0, quantity));
  }
}

import { sum, toAmount } from '@fairlead/money';
import { assign, select, type UnitOfWork } from '@fairlead/service-kit';
import { Ledger } from '../ledger/ledger';
import { WarehouseEntity } from '../warehouses/warehouse.entity';
import { ScrapLineEntity, type ScrapRequestEntity } from './scrap-request.entity';
import { WriteOffEntity, WriteOffLineEntity } from './write-off.entity';

type Goods = Pick<
  ScrapLineEntity,
  'itemId' | 'itemCode' | 'itemName' | 'unitCode' | 'quantity' | 'lots' | 'unitCost' | 'value'
>;

function goodsOf({ itemId, itemCode, itemName, unitCode, quantity, lots, unitCost, value }: Goods): Goods {
  return { itemId, itemCode, itemName, unitCode, quantity, lots, unitCost, value };
}

/** Gives the request its lines, with their lots and book value, and keeps others from taking them. */
export function hold(work: UnitOfWork, ledger: Ledger, request: ScrapRequestEntity, lines: WriteOffLineEntity[]): void {
  const { warehouseId, currency, holder } = request;
  request.lines = lines.map((line, at) => {
    const [place, field] = [{ warehouseId, itemId: line.itemId }, `lines.${at}.quantity`];
    line.lots = ledger.binAt(place).pick(line, { date: work.today, expiredToo: true }, field);
    ledger.reserve(holder, place, line, field, { expiredToo: true });
    return assign(new ScrapLineEntity(), goodsOf(line.worth(ledger.valueAt(place, line.quantity), currency)));
  });
  request.value = toAmount(sum(request.lines.map(({ value }) => value)), currency);
  request.summary = `${lines[0]?.itemName ?? ''}${lines.length > 1 ? ` and ${lines.length - 1} more` : ''}`;
}

export async function release(work: UnitOfWork, request: ScrapRequestEntity): Promise<void> {
  const ledger = await Ledger.lockFor(work, request, request.lines);
  for (const { itemId } of request.lines) ledger.release(request.holder, { warehouseId: request.warehouseId, itemId });
  await ledger.save();
}

/** Takes the held stock out at today's average cost, which the request then shows as its value. */
export async function writeOff(work: UnitOfWork, ledger: Ledger, request: ScrapRequestEntity): Promise<void> {
  const { id, divisionId, number, reason, holder } = request;
  // An approver signs for the request's division, wherever its warehouse has gone since.
  const warehouse = await select(work.db, WarehouseEntity, { id: request.warehouseId }).getOneOrFail();
  const posting = new WriteOffEntity().begin(work, { warehouse, divisionId, note: `${number}: ${reason}` });
  posting.scrapRequestId = id;

  request.lines.forEach((requested, at) => {
    const line = assign(new WriteOffLineEntity(), goodsOf(requested));
    ledger.takeOut(posting, line, `lines.${at}.quantity`, { holder });
    assign(requested, goodsOf(line));
  });
  await ledger.post(posting);
  assign(request, {
    status: 'approved',
    value: posting.value,
    writeOff: { id: posting.id, number: posting.number, date: posting.date },
  });
}

import { existsSync, readFileSync } from 'node:fs';
import { join } from 'node:path';
import {
  goodsReceipts,
  itemImport,
  items,
  openingStockImport,
  purchaseOrders,
  stock,
  unitImport,
  vendorImport,
  vendors,
  warehouseImport,
  warehouses,
} from '@fairlead/contracts';
import { sum } from '@fairlead/money';
import { Company, eventually, inParallel, workspaceRoot } from '@fairlead/testing';
import { parse } from 'csv-parse/sync';

/** CSV extracts of Microsoft's AdventureWorks sample (MIT). They are not part of the repository. */
const folder = process.env.ADVENTUREWORKS_DIR ?? join(workspaceRoot, '..', 'shared', 'data', 'adventureworks');
const file = (name) => readFileSync(join(folder, `${name}.csv`));

(existsSync(folder) ? describe : describe.skip)('AdventureWorks', () => {
  let given: Company;
  beforeAll(async () => (given = await Company.open({ apart: ['inventory'] })));
  afterAll(() => given.close());

  test('its imports and its replayed purchase history meet every control total', async () => {
    const { admin } = given;
    const created = [];
    for (const kind of [unitImport, vendorImport, itemImport, warehouseImport, openingStockImport]) {
      created.push((await admin.import(kind, file(kind.name))).created);
    }
    expect(created).toEqual([38, 104, 504, 14, 1069]);
    expect((await admin.call(stock.balances, {})).totals).toMatchObject({ onHand: '335974', value: '20092679.15' });

    await given.rule({ levels: [{ role: 'approver' }] });
    const [buyer, approver, storekeeper] = [
      await given.member('buyer'),
      await given.member('approver'),
      await given.member('storekeeper'),
    ];
    const idsOf = async (master) => new Map((await admin.all(master.list, {})).map(({ code, id }) => [code, id]));
    const [vendorIds, itemIds, warehouseIds] = await Promise.all([vendors, items, warehouses].map(idsOf));

    const history = new Map();
    for (const line of parse(file('purchase-history'), { columns: true })) {
      history.set(line.Order, [...(history.get(line.Order) ?? []), line]);
    }

    const receipts = [];
    await inParallel([...history.values()], 6, async (lines) => {
      const [{ Date: date, Vendor }] = lines;
      const { id } = await buyer.call(purchaseOrders.create, {
        date,
        vendorId: vendorIds.get(Vendor),
        warehouseId: warehouseIds.get('W01'),
        lines: lines.map((line) => ({
          itemId: itemIds.get(line.Item),
          quantity: line.Quantity,
          unitPrice: line['Unit price'],
        })),
      });
      await buyer.call(purchaseOrders.submit, { id });
      const order = await approver.call(purchaseOrders.approve, { id });
      const delivered = lines.map(({ Accepted, Rejected }, index) => ({
        orderLineId: order.lines[index].id,
        acceptedQuantity: Accepted,
        rejectedQuantity: Rejected,
      }));
      receipts.push(await storekeeper.call(goodsReceipts.post, { purchaseOrderId: id, date, lines: delivered }));
    });

    const received = receipts.flatMap(({ lines }) => lines);
    expect(received).toHaveLength(8169);
    expect(sum(received.map(({ rejectedQuantity }) => rejectedQuantity)).toFixed()).toBe('24445');
    expect(sum(receipts.map(({ value }) => value)).toFixed(2)).toBe('55617116.10');

    const movements = await admin.call(stock.movements, { kind: 'receipt' });
    expect(movements.totals).toMatchObject({ onHand: '2035606', value: '55617116.10' });
    expect((await admin.call(stock.balances, {})).totals).toMatchObject({ onHand: '2371580', value: '75709795.25' });

    await eventually(async () => expect((await admin.call(purchaseOrders.list, { status: 'approved' })).total).toBe(0));
    const orders = await admin.all(purchaseOrders.list, {});
    expect(orders).toHaveLength(3689);
    expect(sum(orders.map(({ net }) => net)).toFixed(2)).toBe('56820066.69');
    expect(orders.filter(({ status }) => status === 'received')).toHaveLength(2935);
  }, 600_000);
});

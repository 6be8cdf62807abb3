import { randomUUID } from 'node:crypto';
import {
  audit,
  housekeeping,
  itemImport,
  items,
  openingStockImport,
  purchaseOrderImport,
  purchaseOrders,
  stock,
  stockLevelImport,
  unitImport,
  vendors,
} from '@fairlead/contracts';
import { eventually } from '@fairlead/testing';
import { parse } from 'csv-parse/sync';
import { admin, given } from './set-up';

const ROWS = 1200;
const fileOf = (header, rowAt) => [header, ...Array.from({ length: ROWS }, (_, at) => rowAt(at))].join('\n');
const itemCalled = async (code) => (await admin.call(items.list, { code })).items[0];

const isWaitingForALock = () =>
  eventually(async () =>
    expect(await given.product.sql(`SELECT FROM pg_stat_activity WHERE wait_event_type = 'Lock'`)).not.toEqual([]),
  );

/** Stops an import at a row that it needs, late in its file, while something else is done. */
async function whileImporting(kind, file, [table, code], meanwhile) {
  const release = await given.product.hold(`SELECT FROM ${table} WHERE code = $1 FOR UPDATE`, [code]);
  const importing = admin.import(kind, file);
  try {
    await isWaitingForALock();
    await meanwhile();
  } finally {
    await release();
  }
  return importing;
}

describe('beside an import', () => {
  let place, spare;

  beforeAll(async () => {
    await admin.import(unitImport, 'Code,Name\nEA,Each');
    await admin.import(
      itemImport,
      fileOf('Code,Name,Unit', (at) => `P${at},Part ${at},EA`),
    );
    [place, spare] = [{ item: await itemCalled('P0'), warehouse: await given.warehouse() }, await given.warehouse()];
    await admin.import(openingStockImport, opening());
  });
  const opening = () => fileOf('Warehouse,Item,Quantity,Unit cost', (at) => `${place.warehouse.code},P${at},100,2`);
  const lastItem = ['inventory.items', `P${ROWS - 1}`];

  test('an item that it has changed can be issued, and then has its new level', async () => {
    const file = fileOf('Code,Name,Unit,Reorder level', (at) => `P${at},Spare ${at},EA,99`);
    const result = await whileImporting(itemImport, file, lastItem, async () => {
      await admin.issues(place, '1');
      expect(await itemCalled('P0')).toMatchObject({ name: 'Part 0' });
    });

    expect(result).toMatchObject({ updated: ROWS });
    expect(await admin.all(stock.balances, { level: 'low' })).toMatchObject([{ itemName: 'Spare 0', onHand: '99' }]);
  });

  test('stock can be issued whose level it has set, or whose opening it repeats', async () => {
    const levels = fileOf(
      'Warehouse,Item,Minimum',
      (at) => `${(at < ROWS - 1 ? place.warehouse : spare).code},P${at},5`,
    );
    const issue = () => admin.issues(place, '1');
    expect(await whileImporting(stockLevelImport, levels, lastItem, issue)).toMatchObject({ created: ROWS });

    const again = `${opening()}\n${spare.code},P${ROWS - 1},1,1`;
    expect(await whileImporting(openingStockImport, again, lastItem, issue)).toMatchObject({
      created: 1,
      skipped: ROWS,
    });
    expect(await admin.stockOf(place)).toMatchObject({ onHand: '97' });
  });

  test('an order gets its number, and a preview or a refused file uses up none', async () => {
    const [first, second] = [await given.vendor(), await given.vendor()];
    const row = (number, { code }) => `${number},${code},${place.warehouse.code},P1,1,1`;
    const file = ['Order,Vendor,Warehouse,Item,Quantity,Unit price', row('A', first), row('B', second)].join('\n');
    const nextCount = async () => Number((await given.draftOrder()).number.slice(-5));
    const before = await nextCount();

    await admin.import(purchaseOrderImport, file, { dryRun: true });
    await expect(admin.import(purchaseOrderImport, `${file}\n${row('C', { code: 'NOBODY' })}`)).rejects.toThrow(
      '1 of 3',
    );
    const result = await whileImporting(purchaseOrderImport, file, ['purchasing.vendors', second.code], async () =>
      expect(await nextCount()).toBe(before + 3),
    );

    expect([result.created, await nextCount()]).toEqual([2, before + 4]);
  });

  test('six exports of the audit trail at once each hold all of it', async () => {
    const ofStock = { area: 'inventory' };
    const total = await eventually(async () => {
      expect(await admin.call(audit.list, { ...ofStock, recordType: 'stock-issue' })).toMatchObject({ total: 3 });
      expect(await admin.call(audit.list, { ...ofStock, action: 'imported' })).toMatchObject({ total: 6 });
      return (await admin.call(audit.list, ofStock)).total;
    });
    const exported = async () => parse(await (await admin.send(audit.list, { ...ofStock, format: 'csv' })).text());
    const lengths = (await Promise.all(Array.from({ length: 6 }, exported))).map(({ length }) => length - 1);

    expect(Math.min(...lengths)).toBeGreaterThanOrEqual(total);
    expect(total).toBeGreaterThan(3 * ROWS);
  });
});

test('those who wait for a locked record give up, say why, and leave connections for the rest', async () => {
  const vendor = await given.vendor();
  const release = await given.product.hold('SELECT FROM purchasing.vendors WHERE id = $1 FOR UPDATE', [vendor.id]);
  const rename = (name) => admin.call(vendors.update, { id: vendor.id, name }).catch((problem) => problem);
  const waiting = ['A', 'B', 'C', 'D', 'E'].map(rename);
  await isWaitingForALock();

  await given.vendor();
  expect(await Promise.all(waiting)).toMatchObject(Array(5).fill({ status: 503, code: 'busy' }));
  await release();
  expect(given.product.log).toContain('gave up waiting for a lock');
  expect(await rename('Free')).toMatchObject({ name: 'Free' });
});

test('an intent that keeps failing is shown, holds up no other, and is answered under its key in the end', async () => {
  const [blocked, next, key] = [await given.submittedOrder(), await given.submittedOrder(), randomUUID()];
  const cancelling = { id: blocked.id, version: blocked.version };
  const { state } = housekeeping('purchasing');
  await given.product.sql(
    `ALTER TABLE purchasing.purchase_orders ADD CONSTRAINT fault CHECK (id <> '${blocked.id}' OR status = 'approved')`,
  );

  expect((await admin.send(purchaseOrders.cancel, cancelling, key)).status).toBe(500);
  await eventually(async () =>
    expect((await admin.call(state, {})).failedJobs).toMatchObject([{ name: 'finish-order-intent' }]),
  );
  expect(await admin.call(purchaseOrders.cancel, { id: next.id })).toMatchObject({ status: 'cancelled' });

  await given.product.sql('ALTER TABLE purchasing.purchase_orders DROP CONSTRAINT fault');
  await eventually(async () => {
    await given.product.endPausesOfJobs();
    expect(await given.product.sql('SELECT FROM purchasing.idempotency_keys WHERE awaits IS NOT NULL')).toEqual([]);
  });
  expect(await admin.call(purchaseOrders.cancel, cancelling, key)).toMatchObject({ status: 'cancelled' });
});

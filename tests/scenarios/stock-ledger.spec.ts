import { randomUUID } from 'node:crypto';
import {
  items,
  lots,
  openingStock,
  reservations,
  scrapApprovalRules,
  stock,
  stockIssues,
  stockReversals,
} from '@fairlead/contracts';
import { decimal, sum } from '@fairlead/money';
import { Company, Member } from '@fairlead/testing';
import fc from 'fast-check';
import { postings } from './postings';

let given: Company;
let storekeeper: Member;

beforeAll(async () => {
  given = await Company.open();
  await given.rule();
  storekeeper = await given.member('storekeeper');
});
afterAll(() => given.close());

async function receive(place, quantity, unitPrice, date?) {
  return storekeeper.receives(await given.submittedOrder({ ...place, quantity, unitPrice }), quantity, { date });
}

test('in 10 at 10, in 10 at 20, out 15: the issue costs 225.00, and 5 worth 75.00 remain', async () => {
  const place = await given.place();
  await receive(place, '10', '10');
  await receive(place, '10', '20');

  expect(await storekeeper.issues(place, '15')).toMatchObject({ value: '225.00', lines: [{ unitCost: '15.00' }] });
  expect(await storekeeper.stockOf(place)).toEqual({ onHand: '5', reserved: '0', value: '75.00' });
});

test('3,000 at 0.001 are worth 3.00', async () => {
  const place = await given.place();
  expect(await receive(place, '3000', '0.001')).toMatchObject({ value: '3.00' });

  const { items: rows } = await storekeeper.call(stock.balances, { itemId: place.item.id });
  expect(rows).toMatchObject([{ onHand: '3000', value: '3.00', averageCost: '0.001' }]);
});

test('the last unit out takes all remaining value', async () => {
  const place = await given.place();
  await storekeeper.opens(place, '3', '3.333333');

  const costs = [];
  for (let count = 0; count < 3; count++) costs.push((await storekeeper.issues(place, '1')).value);

  expect(costs).toEqual(['3.33', '3.34', '3.33']);
  expect(await storekeeper.stockOf(place)).toMatchObject({ onHand: '0', value: '0.00' });
});

test('in 2 at 4.63 and 5 at 3.04, then 70 issues of 0.1, costs 24.46 in all and ends at zero value', async () => {
  const place = await given.place();
  await receive(place, '2', '4.63');
  await receive(place, '5', '3.04');

  const costs = [];
  for (let count = 0; count < 70; count++) costs.push((await storekeeper.issues(place, '0.1')).value);

  expect(sum(costs).toFixed(2)).toBe('24.46');
  expect(await storekeeper.stockOf(place)).toMatchObject({ onHand: '0', value: '0.00' });
});

test('each warehouse has its own average', async () => {
  const first = await given.place();
  const second = { item: first.item, warehouse: await given.warehouse() };
  await storekeeper.opens(first, '10', '1');
  await storekeeper.opens(second, '10', '9');

  expect(await storekeeper.issues(second, '2')).toMatchObject({ value: '18.00' });
});

test('of two simultaneous issues of 4 from a stock of 5, one succeeds', async () => {
  const place = await given.place();
  await storekeeper.opens(place, '5', '10');

  const results = await Promise.allSettled([storekeeper.issues(place, '4'), storekeeper.issues(place, '4')]);

  expect(results.filter(({ status }) => status === 'rejected')).toMatchObject([
    { reason: { status: 422, code: 'insufficient-stock', detail: expect.stringContaining('Only 1 ') } },
  ]);
  expect(await storekeeper.stockOf(place)).toMatchObject({ onHand: '1', value: '10.00' });
});

test('two lines for one item count together, and a refused issue posts nothing', async () => {
  const place = await given.place();
  await storekeeper.opens(place, '5', '10');
  const line = { itemId: place.item.id, quantity: '3' };

  await expect(
    storekeeper.call(stockIssues.post, { warehouseId: place.warehouse.id, lines: [line, line] }),
  ).rejects.toMatchObject({ code: 'insufficient-stock', errors: [{ path: 'lines.1.quantity' }] });
  expect(await storekeeper.stockOf(place)).toMatchObject({ onHand: '5' });
});

test('a back-dated movement keeps its date, and takes effect with the last one', async () => {
  const place = await given.place();
  await storekeeper.opens(place, '10', '1', '2025-03-01');
  await receive(place, '10', '3', '2025-03-20');
  const issue = await storekeeper.issues(place, '5', '2025-03-10');

  expect(issue).toMatchObject({ date: '2025-03-10', value: '10.00', lines: [{ effectiveDate: '2025-03-20' }] });
  const itemId = place.item.id;
  expect(await storekeeper.all(stock.movements, { itemId, sort: 'date' })).toMatchObject([
    { kind: 'opening', date: '2025-03-01', effectiveDate: '2025-03-01', onHandAfter: '10' },
    { kind: 'receipt', date: '2025-03-20', effectiveDate: '2025-03-20', onHandAfter: '20' },
    { kind: 'issue', date: '2025-03-10', effectiveDate: '2025-03-20', quantity: '-5', valueAfter: '30.00' },
  ]);
  const untilMidMonth = await storekeeper.call(stock.movements, { itemId, to: '2025-03-15' });
  expect(untilMidMonth.totals).toMatchObject({ onHand: '10', value: '10.00' });
});

test('a future date is refused for every kind of posting', async () => {
  const place = await given.place();
  const refusal = { status: 422, code: 'future-date', errors: [{ path: 'date' }] };

  await expect(storekeeper.opens(place, '1', '1', '2999-01-01')).rejects.toMatchObject(refusal);
  await expect(receive(place, '1', '1', '2999-01-01')).rejects.toMatchObject(refusal);
  await expect(storekeeper.issues(place, '1', '2999-01-01')).rejects.toMatchObject(refusal);
});

test('opening stock is refused once the item has moved there, even when none is left', async () => {
  const place = await given.place();
  await storekeeper.opens(place, '0', '4');
  await storekeeper.opens(place, '2', '4');
  await storekeeper.issues(place, '2');

  await expect(storekeeper.opens(place, '1', '4')).rejects.toMatchObject({ status: 422, code: 'already-moved' });
  const elsewhere = { item: place.item, warehouse: await given.warehouse() };
  expect(await storekeeper.opens(elsewhere, '1', '4')).toMatchObject({ value: '4.00' });
});

test("an item's unit is fixed by its first movement", async () => {
  const place = await given.place();
  const { unitId } = await given.item();
  await storekeeper.opens(place, '1', '1');

  await expect(storekeeper.call(items.update, { id: place.item.id, unitId })).rejects.toMatchObject({
    code: 'unit-locked',
  });
});

test('the database itself refuses to rewrite the ledger or to go negative', async () => {
  await storekeeper.opens(await given.place(), '1', '1');

  await expect(given.product.sql('UPDATE inventory.movements SET value = 0')).rejects.toThrow('append-only');
  await expect(given.product.sql('DELETE FROM inventory.opening_stock_lines')).rejects.toThrow('append-only');
  await expect(given.product.sql('UPDATE inventory.balances SET on_hand = -1, value = 0')).rejects.toThrow('negative');
});

test('after any postings of every kind, made at once, the ledger adds up and nobody meets a deadlock', async () => {
  const figure = (max) => fc.integer({ min: 1, max }).map((count) => decimal(String(count)).dividedBy(1000).toFixed());
  const kinds = [...Object.keys(postings), 'reversal'];
  const step = (kind) =>
    fc.record({
      kind: fc.constant(kind),
      // Lines in either order, and transfers in either direction, are what would deadlock.
      lines: fc.shuffledSubarray([0, 1], { minLength: 1 }),
      warehouse: fc.nat(1),
      quantity: figure(kind === 'count' ? 60_000 : 9000),
      unitCost: figure(99_999),
      lot: fc.nat(2),
      day: fc.option(fc.integer({ min: 10, max: 28 }), { freq: 2 }),
      heads: fc.boolean(),
      choice: fc.nat(),
    });
  const round = fc
    .shuffledSubarray([...kinds, 'reversal'], { minLength: kinds.length + 1 })
    .chain((order) => fc.tuple(...order.map(step)));
  const { admin } = given;
  const warehouses = [await given.warehouse(), await given.warehouse()];
  const vendorId = (await given.vendor()).id;
  const approver = await given.member('approver');
  await admin.call(scrapApprovalRules.create, { from: '0', levels: [{ role: 'approver' }] });
  const succeeded = new Set();

  const property = fc.asyncProperty(fc.array(round, { minLength: 3, maxLength: 3 }), async (rounds) => {
    const stocked = [
      await given.item(),
      await admin.call(items.update, { id: (await given.item()).id, tracking: 'lot' }),
    ];
    const posted = [];

    async function reversal({ choice }) {
      const { document, operations } = posted.filter((each) => each.document).at(-1 - (choice % 8)) ?? posted[0];
      const reversed = await admin.call(operations.reverse, { id: document.id, reason: 'A mistake' });
      const { value } = await admin.call(stockReversals.get, reversed.reversal);
      // What a transfer's reversal moves stays in transit or in stock. Only a loss comes back.
      return { change: 'lostValue' in reversed ? reversed.lostValue : 'toWarehouseId' in reversed ? '0' : value };
    }

    async function post({ kind, lines, warehouse, quantity, unitCost, lot, day, heads, choice }) {
      const leaving = lines.map((line) => ({ itemId: stocked[line].id, quantity }));
      const posting = { ...postings, reversal }[kind];
      const result = await posting({
        admin,
        approver,
        vendorId,
        warehouseId: warehouses[warehouse].id,
        otherWarehouseId: warehouses[1 - warehouse].id,
        date: day === null ? undefined : `2025-02-${day}`,
        leaving,
        entering: leaving.map((line, at) => ({ ...line, unitCost, lotNumber: lines[at] === 1 ? `L${lot}` : null })),
        heads,
        choice,
        tag: randomUUID(),
        earlier: (wanted) => posted.findLast((each) => each.kind === wanted)?.document,
      }).catch((problem) => expect(`${problem.status} ${kind}: ${problem.message}`).toMatch(/^(409|422) /));
      if (!result) return;
      posted.push({ ...result, kind });
      succeeded.add(kind);
    }

    const start = { kind: 'opening', lines: [0, 1], quantity: '20', unitCost: '3.333333', lot: 0, day: 10 };
    await Promise.all([0, 1].map((warehouse) => post({ ...start, warehouse })));
    for (const steps of rounds) await Promise.all(steps.map(post));

    let worth = decimal('0');
    const total = (rows, field) => sum(rows.map((row) => row[field])).toFixed();
    for (const { id: itemId, tracking } of stocked) {
      for (const balance of await admin.all(stock.balances, { itemId })) {
        const { warehouseId, onHand, value, reserved, inTransit, inTransitValue } = balance;
        const [movements, holds, inLots, asOfNow] = await Promise.all([
          admin.all(stock.movements, { itemId, warehouseId, sort: 'date' }),
          admin.all(reservations.list, { itemId, warehouseId }),
          admin.all(lots.list, { itemId, warehouseId }),
          admin.all(stock.balances, { itemId, warehouseId, asOf: '2999-01-01' }),
        ]);
        expect([total(movements, 'quantity'), total(holds, 'quantity')]).toEqual([onHand, reserved]);
        expect(movements.at(-1)).toMatchObject({ onHandAfter: onHand, valueAfter: value, runningValue: value });
        expect(asOfNow).toMatchObject([{ onHand, value, inTransit, inTransitValue }]);
        if (tracking === 'lot')
          expect([total(inLots, 'onHand'), total(inLots, 'inTransit')]).toEqual([onHand, inTransit]);
        worth = worth.plus(value).plus(inTransitValue);
      }
    }
    expect(worth.toFixed()).toBe(total(posted, 'change'));
  });
  await fc.assert(property, { seed: 20261, numRuns: 5, endOnFailure: true });

  expect([...succeeded].sort()).toEqual(kinds.toSorted());
});

test('stock documents are numbered in their own series, by the year of their date', async () => {
  const place = await given.place();
  const opening = await storekeeper.opens(place, '1', '1', '2019-05-01');

  expect(await storekeeper.call(openingStock.get, { id: opening.id })).toMatchObject({ number: 'OPN-2019-00001' });
  expect(await storekeeper.issues(place, '1', '2019-05-02')).toMatchObject({ number: 'ISS-2019-00001' });
});

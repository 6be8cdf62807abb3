import { items, openingStock, stock, stockIssues } from '@fairlead/contracts';
import { decimal, sum } from '@fairlead/money';
import { Company, Member } from '@fairlead/testing';
import fc from 'fast-check';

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

test('after any sequence of postings, each balance equals the sum of its movements', async () => {
  const figure = (max) => fc.integer({ min: 1, max }).map((count) => decimal(String(count)).dividedBy(1000).toFixed());
  const posting = fc.record({
    kind: fc.constantFrom('opening', 'receipt', 'issue', 'issue'),
    item: fc.nat(1),
    warehouse: fc.nat(1),
    quantity: figure(20_000),
    price: figure(99_999),
    date: fc.integer({ min: 10, max: 28 }).map((day) => `2025-02-${day}`),
  });
  const warehouses = [await given.warehouse(), await given.warehouse()];
  let issued = 0;

  const property = fc.asyncProperty(fc.array(posting, { minLength: 8, maxLength: 16 }), async (postings) => {
    const stocked = [await given.item(), await given.item()];
    const post = async ({ kind, item, warehouse, quantity, price, date }) => {
      const place = { item: stocked[item], warehouse: warehouses[warehouse] };
      if (kind === 'opening') return (await storekeeper.opens(place, quantity, price, date)).value;
      if (kind === 'receipt') return (await receive(place, quantity, price, date)).value;
      const { value } = await storekeeper.issues(place, quantity, date);
      issued += 1;
      return `-${value}`;
    };
    const refusedByRule = (problem) => {
      expect(['insufficient-stock', 'already-moved']).toContain(problem.code);
      return '0';
    };

    const values = [];
    for (let next = 0; next < postings.length; next += 2) {
      values.push(
        ...(await Promise.all(postings.slice(next, next + 2).map((each) => post(each).catch(refusedByRule)))),
      );
    }

    const balances = (
      await Promise.all(stocked.map(({ id }) => storekeeper.all(stock.balances, { itemId: id })))
    ).flat();
    for (const { itemId, warehouseId, onHand, value } of balances) {
      const movements = await storekeeper.all(stock.movements, { itemId, warehouseId, sort: 'date' });
      expect(sum(movements.map((movement) => movement.quantity)).toFixed()).toBe(onHand);
      expect(sum(movements.map((movement) => movement.value)).toFixed(2)).toBe(value);
      expect(movements.at(-1)).toMatchObject({ onHandAfter: onHand, valueAfter: value });
    }
    expect(sum(balances.map(({ value }) => value)).toFixed(2)).toBe(sum(values).toFixed(2));
  });
  await fc.assert(property, { seed: 20261, numRuns: 15, endOnFailure: true });

  expect(issued).toBeGreaterThan(10);
});

test('stock documents are numbered in their own series, by the year of their date', async () => {
  const place = await given.place();
  const opening = await storekeeper.opens(place, '1', '1', '2019-05-01');

  expect(await storekeeper.call(openingStock.get, { id: opening.id })).toMatchObject({ number: 'OPN-2019-00001' });
  expect(await storekeeper.issues(place, '1', '2019-05-02')).toMatchObject({ number: 'ISS-2019-00001' });
});

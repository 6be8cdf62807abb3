import {
  divisions,
  goodsReceipts,
  openingStockImport,
  purchaseOrders,
  stock,
  stockIssues,
  users,
  warehouseImport,
  warehouses,
} from '@fairlead/contracts';
import { Company, eventually, Member, PASSWORD } from '@fairlead/testing';

let given: Company;
let limited: Member;
let own;
let other;

async function busyDivision() {
  const division = await given.division();
  const place = await given.place(division.id);
  const order = await given.submittedOrder(place);
  const receipt = await given.admin.receives(order, '4');
  return { ...place, division, order, receipt, issue: await given.admin.issues(place, '1') };
}

beforeAll(async () => {
  given = await Company.open();
  await given.rule();
  [own, other] = [await busyDivision(), await busyDivision()];
  limited = await given.member('admin', [own.division.id]);
});
afterAll(() => given.close());

test.each([
  ['divisions', divisions.list, ({ division }) => division.name],
  ['warehouses', warehouses.list, ({ warehouse }) => warehouse.name],
  ['orders', purchaseOrders.list, ({ order }) => order.number],
  ['receipts', goodsReceipts.list, ({ receipt }) => receipt.number],
  ['issues', stockIssues.list, ({ issue }) => issue.number],
  ['stock', stock.balances, ({ item }) => item.name],
  ['movements', stock.movements, ({ item }) => item.name],
])("the list and the export of %s hold only the user's division", async (_name, list, markOf) => {
  for (const format of [undefined, 'csv']) {
    const text = await (await limited.send(list, { format })).text();
    expect(text).toContain(markOf(own));
    expect(text).not.toContain(markOf(other));
  }
});

test("another division's record is not found by its id, and is left out of totals", async () => {
  const attempts = [
    limited.call(warehouses.get, other.warehouse),
    limited.call(warehouses.update, { id: other.warehouse.id, name: 'Mine' }),
    limited.call(purchaseOrders.get, other.order),
    limited.call(purchaseOrders.close, { id: other.order.id, reason: 'Mine' }),
    limited.call(goodsReceipts.get, other.receipt),
    limited.call(stockIssues.get, other.issue),
    limited.receives(other.order, '1'),
  ];
  for (const result of await Promise.allSettled(attempts)) expect(result).toMatchObject({ reason: { status: 404 } });
  expect(await limited.stockOf(other)).toMatchObject({ onHand: '0', value: '0.00' });
});

test("a limited user can't post to, order for or import into another division", async () => {
  await expect(limited.issues(other, '1')).rejects.toMatchObject({ code: 'unknown-warehouse' });
  await expect(given.draftOrder({ ...other, by: limited })).rejects.toMatchObject({ code: 'unknown-warehouse' });

  const opening = `Warehouse,Item,Quantity,Unit cost\n${other.warehouse.code},${own.item.code},1,1`;
  await expect(limited.import(openingStockImport, opening)).rejects.toMatchObject({
    errors: [{ column: 'Warehouse' }],
  });
  const takeover = `Code,Name,Division\n${other.warehouse.code},Mine,${own.division.code}`;
  await expect(limited.import(warehouseImport, takeover)).rejects.toMatchObject({ errors: [{ column: 'Code' }] });
});

test('a document in a shared warehouse needs one of their divisions', async () => {
  const shared = await given.place();
  await given.admin.opens(shared, '5', '1');
  const issue = { warehouseId: shared.warehouse.id, lines: [{ itemId: shared.item.id, quantity: '1' }] };

  await expect(given.draftOrder({ ...shared, by: limited })).rejects.toMatchObject({ code: 'division-required' });
  await expect(limited.call(stockIssues.post, issue)).rejects.toMatchObject({ code: 'division-required' });
  await expect(limited.call(stockIssues.post, { ...issue, divisionId: other.division.id })).rejects.toMatchObject({
    status: 403,
  });
  const { number } = await limited.call(stockIssues.post, { ...issue, divisionId: own.division.id });

  expect(await limited.all(stock.movements, { itemId: shared.item.id })).toMatchObject([
    { documentNumber: number },
    { documentNumber: null, quantity: '5' },
  ]);
});

test('a limited administrator can make no account that sees more than they do', async () => {
  const user = { email: 'wider@example.com', firstName: 'A', lastName: 'B', roles: ['admin'], password: PASSWORD };

  await expect(limited.call(users.create, user)).rejects.toMatchObject({ code: 'division-required' });
  await expect(limited.call(users.update, { id: limited.id, divisionIds: [] })).rejects.toMatchObject({ status: 422 });
  await expect(limited.call(users.update, { id: given.admin.id, password: PASSWORD })).rejects.toMatchObject({
    status: 404,
  });
});

test("a warehouse follows its division's change of name, and a posted order does not", async () => {
  const { division, warehouse, order } = await busyDivision();
  await given.admin.call(divisions.update, { id: division.id, name: 'Offshore' });

  await eventually(async () =>
    expect(await given.admin.call(warehouses.get, warehouse)).toMatchObject({ divisionName: 'Offshore' }),
  );
  expect(await given.admin.call(purchaseOrders.get, order)).toMatchObject({ divisionName: division.name });
});

test('a deactivated division takes nothing new, and what it has can still be edited', async () => {
  const division = await given.division();
  const { id } = await given.warehouse(division.id);
  await given.admin.call(divisions.deactivate, { id: division.id });

  await expect(given.warehouse(division.id)).rejects.toMatchObject({ code: 'inactive-division' });
  const renamed = await given.admin.call(warehouses.update, { id, name: 'Laid up', divisionId: division.id });
  expect(renamed).toMatchObject({ name: 'Laid up', divisionId: division.id });
});

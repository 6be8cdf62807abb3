import {
  disposalMethodImport,
  disposalMethods,
  items,
  openingStock,
  scrapApprovalRules,
  scrapRequests,
  stock,
} from '@fairlead/contracts';
import { Company, type Member } from '@fairlead/testing';

let given: Company;
let storekeeper: Member;
let approver: Member;
let accountant: Member;

beforeAll(async () => {
  given = await Company.open();
  storekeeper = await given.member(['storekeeper', 'approver']);
  approver = await given.member('approver');
  accountant = await given.member('accountant');
  for (const rule of [
    { from: '0', to: '10', levels: [] },
    { from: '10', to: '100', levels: [{ role: 'approver' }] },
    { from: '100', to: '10000', levels: [{ role: 'approver' }, { role: 'accountant' }] },
  ]) {
    await given.admin.call(scrapApprovalRules.create, rule);
  }
});
afterAll(() => given.close());

async function stocked(quantity, unitCost) {
  const place = await given.place();
  await given.admin.opens(place, quantity, unitCost);
  return place;
}
const scrap = ({ item, warehouse }, quantity, more = {}) =>
  storekeeper.call(scrapRequests.create, {
    warehouseId: warehouse.id,
    reason: 'Water damage',
    lines: [{ itemId: item.id, quantity }],
    ...more,
  });
const approve = (member, { id }) => member.call(scrapRequests.approve, { id });

test("held stock can't be issued, and leaves once, on the final approval", async () => {
  const place = await stocked('10', '25');
  const request = await scrap(place, '6');
  expect(request).toMatchObject({ status: 'pending', value: '150.00', waitingOn: 'any approver' });
  expect(await storekeeper.stockOf(place)).toMatchObject({ onHand: '10', reserved: '6', value: '250.00' });
  await expect(storekeeper.issues(place, '5')).rejects.toMatchObject({ code: 'insufficient-stock' });
  await expect(scrap(place, '5')).rejects.toMatchObject({ code: 'insufficient-stock' });

  await expect(approve(storekeeper, request)).rejects.toMatchObject({ status: 403, code: 'own-request' });
  expect(await approve(approver, request)).toMatchObject({ status: 'pending', waitingOn: 'any accountant' });
  expect(await storekeeper.stockOf(place)).toMatchObject({ onHand: '10' });

  const outcomes = await Promise.allSettled([1, 2, 3].map(() => approve(accountant, request)));
  expect(outcomes.filter(({ status }) => status === 'fulfilled')).toMatchObject([{ value: { status: 'approved' } }]);
  expect(await storekeeper.stockOf(place)).toMatchObject({ onHand: '4', reserved: '0', value: '100.00' });
  expect((await storekeeper.call(stock.movements, { itemId: place.item.id, kind: 'scrap' })).items).toMatchObject([
    { quantity: '-6', value: '-150.00' },
  ]);
});

test('rejection and withdrawal release the stock', async () => {
  const place = await stocked('4', '10');
  const [rejected, withdrawn] = [await scrap(place, '2'), await scrap(place, '2')];
  await approver.call(scrapRequests.reject, { id: rejected.id, reason: 'Dry it' });
  expect(await storekeeper.stockOf(place)).toMatchObject({ onHand: '4', reserved: '2' });

  await storekeeper.call(scrapRequests.withdraw, { id: withdrawn.id });
  expect(await storekeeper.issues(place, '4')).toMatchObject({ value: '40.00' });
  await expect(approve(approver, rejected)).rejects.toMatchObject({ code: 'wrong-state' });
});

test('a value that needs no signature leaves at once, and one that no rule covers holds nothing', async () => {
  const place = await stocked('2000', '9');
  await expect(scrap(place, '1500')).rejects.toMatchObject({ code: 'no-approval-rule' });

  expect(await scrap(place, '1')).toMatchObject({ status: 'approved', value: '9.00' });
  expect(await storekeeper.stockOf(place)).toMatchObject({ onHand: '1999', reserved: '0' });
});

test('an expired lot is scrapped before a good one', async () => {
  const { item, warehouse } = await given.place();
  await given.admin.call(items.update, { id: item.id, tracking: 'lot' });
  const lot = (lotNumber, expiresOn) => ({ itemId: item.id, quantity: '3', unitCost: '10', lotNumber, expiresOn });
  await given.admin.call(openingStock.post, {
    warehouseId: warehouse.id,
    lines: [lot('GOOD', '2099-01-01'), lot('OLD', '2020-01-01')],
  });

  const request = await scrap({ item, warehouse }, '3');
  expect(await storekeeper.issues({ item, warehouse }, '3')).toMatchObject({ lines: [{ lots: [{ number: 'GOOD' }] }] });
  expect(await approve(approver, request)).toMatchObject({
    value: '30.00',
    lines: [{ lots: [{ number: 'OLD', quantity: '3' }] }],
  });
});

test('a disposal is recorded after approval, with what its method needs, and moves no stock', async () => {
  await given.admin.import(disposalMethodImport, 'Code,Name,Needs certificate\nHAZ,Hazardous waste,yes');
  const [method] = (await storekeeper.call(disposalMethods.list, {})).items;
  const place = await stocked('5', '10');
  const { id } = await scrap(place, '2', { disposalMethodId: method.id });
  const dispose = (more) => storekeeper.call(scrapRequests.dispose, { id, ...more });
  await expect(dispose({ certificate: 'C-1' })).rejects.toMatchObject({ code: 'wrong-state' });
  await approve(approver, { id });

  await expect(dispose({})).rejects.toMatchObject({ code: 'certificate-required' });
  await expect(dispose({ certificate: 'C-1', proceeds: '12.5' })).rejects.toMatchObject({ code: 'buyer-required' });
  expect(await dispose({ certificate: 'C-1', proceeds: '12.5', buyer: 'Harbour Metals' })).toMatchObject({
    status: 'disposed',
    disposalMethodName: 'Hazardous waste',
    proceeds: '12.50',
  });
  expect(await storekeeper.stockOf(place)).toMatchObject({ onHand: '3', value: '30.00' });
  await expect(storekeeper.call(scrapRequests.reverse, { id, reason: 'Found' })).rejects.toMatchObject({
    code: 'wrong-state',
  });
});

test('several are approved at once, and one can be reversed at the value that it left at', async () => {
  const place = await stocked('6', '10');
  const documents = [await scrap(place, '2'), await scrap(place, '3')].map(({ id }) => ({ id }));
  expect((await approver.call(scrapRequests.approveMany, { documents })).signed).toHaveLength(2);
  expect(await storekeeper.stockOf(place)).toMatchObject({ onHand: '1', reserved: '0' });

  expect(await storekeeper.call(scrapRequests.reverse, { ...documents[1], reason: 'Repaired' })).toMatchObject({
    status: 'reversed',
  });
  expect(await storekeeper.stockOf(place)).toMatchObject({ onHand: '4', value: '40.00' });
});

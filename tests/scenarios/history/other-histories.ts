import {
  assignments,
  closedInvoiceImport,
  crewImport,
  customerImport,
  financialReports,
  invoices,
  journal,
  meterReadingImport,
  meters,
  pastPriceImport,
  purchasePrices,
  rankImport,
  seaServiceImport,
  vendorImport,
  vesselImport,
} from '@fairlead/contracts';
import { inDays } from '@fairlead/testing';
import { admin, given, shop, undo } from './set-up';

test('closed invoices are revenue of their day, owe nothing and post nothing', async () => {
  await admin.import(customerImport, 'Code,Name\nPORT,Port authority');
  const file = [
    'Number,Customer,Date,Net,Tax,Currency,Exchange rate',
    '19-1,PORT,2019-03-14,1000,210,,',
    '19-2,PORT,2019-04-15,200,,EUR,1.125',
  ].join('\n');
  const year = { from: '2019-01-01', to: '2019-12-31' };
  const revenue = async () => (await admin.call(financialReports.revenue, year)).totals.revenue;

  expect(await admin.import(closedInvoiceImport, file)).toMatchObject({ created: 2 });
  expect(await admin.import(closedInvoiceImport, file)).toMatchObject({ created: 0, skipped: 2 });
  await expect(admin.import(closedInvoiceImport, file.replace('1000', '900'))).rejects.toMatchObject({
    errors: [{ row: 2, column: 'Number' }],
  });

  const [invoice] = await admin.all(invoices.list, { q: '19-1' });
  expect(await admin.call(invoices.get, invoice)).toMatchObject({
    status: 'paid',
    total: '1210.00',
    balance: '0.00',
    actions: [],
  });
  expect([await revenue(), await admin.all(journal.lines, year)]).toEqual(['1225.00', []]);
  expect((await admin.call(financialReports.receivableAgeing, {})).totals.balance).toBe('0.00');
  await expect(admin.call(invoices.credit, { id: invoice.id, reason: 'Wrong' })).rejects.toMatchObject({
    code: 'is-history',
  });

  expect(await undo(closedInvoiceImport)).toMatchObject({ status: 'done' });
  expect(await revenue()).toBe('0.00');
});

test('past prices are in the price history, and a row that is sent again corrects its price', async () => {
  const { item } = await given.place();
  await admin.import(vendorImport, 'Code,Name\nOLDV,Old vendor');
  const send = (price, rate = '1.2') =>
    admin.import(
      pastPriceImport,
      `Item,Vendor,Date,Unit price,Currency,Exchange rate\n${item.code},OLDV,2019-03-14,${price},EUR,${rate}`,
    );

  await expect(send(10, '')).rejects.toMatchObject({ errors: [{ column: 'Exchange rate' }] });
  expect([await send(10), await send(10), await send(12.5)]).toMatchObject([
    { created: 1 },
    { skipped: 1 },
    { updated: 1 },
  ]);
  expect(await admin.all(purchasePrices.list, { itemId: item.id })).toMatchObject([
    { date: '2019-03-14', vendorName: 'Old vendor', netPrice: '12.50', basePrice: '15.00', isHistory: true },
  ]);
});

test('sea service counts as days aboard, once, and nobody is on two vessels', async () => {
  await admin.import(rankImport, 'Code,Name\nBOSUN9,Old bosun');
  await admin.import(vesselImport, 'Code,Name,Type\nTERN,Tern,Tug\nSKUA,Skua,Tug');
  await admin.import(crewImport, 'Code,First name,Last name\nC1,Sample,Bosun');
  const send = (...rows) =>
    admin.import(seaServiceImport, ['Crew,Vessel,Rank,Signed on,Signed off', ...rows].join('\n'));
  const trips = ['C1,TERN,BOSUN9,2019-03-01,2019-03-14', 'C1,SKUA,BOSUN9,2019-03-14,2019-03-20'];

  expect([await send(...trips), await send(...trips)]).toMatchObject([{ created: 2 }, { created: 0, skipped: 2 }]);
  expect(await admin.all(assignments.daysAboard, { from: '2019-03-01' })).toMatchObject([{ days: '20' }]);
  await expect(
    send('C1,SKUA,BOSUN9,2019-03-10,2019-03-10', `C1,SKUA,BOSUN9,2020-01-15,${inDays(5)}`),
  ).rejects.toMatchObject({
    errors: [{ column: 'Signed on' }, { column: 'Signed off' }],
  });
});

test("readings from before a meter's first leave its dial where it is", async () => {
  const meter = await shop.hourMeter();
  await shop.reads(meter, '9000');
  const named = `${meter.assetCode},Running hours`;
  const file = `Asset,Meter,Read at,Reading\n${named},2019-03-14,1000\n${named},2018-03-14,200`;

  expect([await admin.import(meterReadingImport, file), await admin.import(meterReadingImport, file)]).toMatchObject([
    { created: 2 },
    { skipped: 2 },
  ]);
  expect(await admin.call(meters.get, meter)).toMatchObject({ dial: '9000', lifetime: '9000' });
});

import {
  assets,
  financialReports,
  formQuestionImport,
  importKinds,
  invoiceImport,
  invoices,
  isRequired,
  itemAlternativeImport,
  manualImport,
  journal,
  meterReadingImport,
  meters,
  modelJobImport,
  modelJobPartImport,
  modelPartImport,
  openingStockImport,
  operations,
  packSizeImport,
  pmSchedulePartImport,
  priceListImport,
  purchaseOrderImport,
  purchaseOrders,
  ranks,
  riskLibraryImport,
  stock,
  tariffImport,
  userImport,
  users,
  vendorBillImport,
  vendorBills,
  vendorNumberImport,
  vesselImport,
} from '@fairlead/contracts';
import { Accounts, Company, eventually, Mailbox } from '@fairlead/testing';
import { parse } from 'csv-parse/sync';
import { stringify } from 'csv-stringify/sync';
import { Workbook } from 'exceljs';
import { fileOf, fileToSend } from '../import-files';

let given: Company;
const results = {};

const recordsOf = (csv) => parse(csv, { columns: true, bom: true });
const bytesOf = async (response) => Buffer.from(await (await response).arrayBuffer());

/** The kind's own template, filled in as a user would. */
async function filledTemplate(kind, format, records) {
  const template = await bytesOf(given.admin.send(kind.template, { format }));
  if (format === 'csv') return `${template}${stringify(records, { columns: parse(template, { bom: true })[0] })}`;

  const workbook = await new Workbook().xlsx.load(template);
  const [sheet] = workbook.worksheets;
  const typed = (header, text) => {
    const { type } = kind.columns.find((column) => column.header === header);
    if (!text) return null;
    return { number: Number(text), date: new Date(text) }[type] ?? text;
  };
  const headers = sheet.getRow(1).values.slice(1);
  sheet.addRows(records.map((record) => headers.map((header) => typed(header, record[header]))));
  return Buffer.from(await workbook.xlsx.writeBuffer());
}

beforeAll(async () => {
  given = await Company.open();
  await given.rule();
  for (const kind of importKinds) {
    const records = recordsOf(await fileToSend(kind, given.admin));
    const { header: required } = kind.columns.find((column) => isRequired(kind, column));
    const attempt = async (format, rows, options?) =>
      given.admin.import(kind, await filledTemplate(kind, format, rows), options).catch((refusal) => ({ ...refusal }));

    results[kind.name] = {
      records,
      required,
      spoilt: await attempt('csv', [...records, { ...records[0], [required]: '' }]),
      previewed: await attempt('xlsx', records, { dryRun: true }),
      imported: await attempt('csv', records),
    };
    // An imported vessel gets her asset from her event.
    if (kind === vesselImport)
      await eventually(async () => expect(await given.admin.all(assets.list, {})).toHaveLength(2));
  }
}, 400_000);
afterAll(() => given.close());

describe.each(importKinds.map(({ name }) => name))('the template of %s', (name) => {
  test('imports when filled in, after a refusal and a preview that both kept nothing', () => {
    const { records, required, spoilt, imported } = results[name];
    const created = name === purchaseOrderImport.name ? 2 : records.length;

    expect(imported).toMatchObject({ created, updated: 0, skipped: 0, ignoredColumns: [] });
    expect(spoilt).toMatchObject({ status: 422, errors: [{ row: records.length + 2, column: required }] });
  });

  test('is read alike as a workbook', () => {
    const { previewed, imported } = results[name];
    expect(previewed).toMatchObject({ created: imported.created, preview: imported.preview });
  });
});

/** For each export: a column to edit in its first row, and what to put there. */
const edits = {
  vessels: ['Home port', 'Edited'],
  assets: ['Make', 'Edited'],
  'exchange-rates': ['Rate', '1.125'],
  'ship-certificates': ['Authority', 'Edited'],
  crew: ['Last name', 'Edited'],
  'crew-documents': ['Issuer', 'Edited'],
  meters: ['Digits', '8'],
  'insurance-policies': ['Insurer', 'Edited'],
  'fitness-certificates': ['Authority', 'Edited'],
  'stock-levels': ['Minimum', '7'],
  'pm-schedules': ['Description', 'Edited'],
  'non-conformities': ['Cause', 'Edited'],
  projects: ['Title', 'Edited'],
  audits: ['Auditor', 'Edited'],
  'safety-reports': ['Description', 'Edited'],
  drills: ['Note', 'Edited'],
  users: ['First name', 'Edited'],
};
const exports = importKinds
  .filter((kind) => !kind.export)
  .map((kind) => [kind.name, kind, operations.find(({ path, sheet }) => sheet && path === `/${kind.name}`)]);

const exported = ({ path }, format = 'csv') => bytesOf(given.admin.fetch(`${path}?format=${format}`));

describe.each(exports)('the export of %s', (_name, kind, list) => {
  test.each(['csv', 'xlsx'])('changes nothing when it comes back unchanged as %s', async (format) => {
    const versions = async () => (await given.admin.all(list, {})).map(({ id, version }) => ({ id, version }));
    const [before, shown] = [await versions(), String(await exported(list))];

    expect(await given.admin.import(kind, await exported(list, format))).toMatchObject({
      created: 0,
      updated: before.length,
    });
    expect(await versions()).toEqual(before);
    expect(String(await exported(list))).toBe(shown);
  });
});

test.each(exports)('the export of %s can be edited and imported again', async (name, kind, list) => {
  const [header, value] = edits[name] ?? ['Name', 'Edited'];
  const records = recordsOf(await exported(list));
  records[0][header] = value;

  await given.admin.import(kind, stringify(records, { header: true }));

  const edited = recordsOf(await exported(list));
  expect(edited).toHaveLength(records.length);
  expect(edited.filter((record) => record[header] === value)).toEqual([records[0]]);
});

test('opening stock has its value', async () => {
  expect((await given.admin.call(stock.balances, {})).totals).toMatchObject({ value: '6394.70' });
});

test('a row may name a record that stands below it', async () => {
  const [[master], [mate]] = await Promise.all(
    ['TOWMASTER', 'TOWMATE'].map((code) => given.admin.all(ranks.list, { code })),
  );
  expect(master.coversIds).toEqual([mate.id]);
});

describe('open orders', () => {
  const header = 'Order,Vendor,Warehouse,Item,Quantity,Unit price';

  test('go through the approval matrix, and are found by their former numbers', async () => {
    expect(await given.admin.all(purchaseOrders.list, { q: '004411' })).toMatchObject([
      { status: 'approved', date: '2024-11-25', net: '3553.94', tax: '63.83' },
    ]);
  });

  test('are passed over the second time, and refused if they have changed', async () => {
    const file = fileOf(purchaseOrderImport);
    expect(await given.admin.import(purchaseOrderImport, file)).toMatchObject({ created: 0, skipped: 2 });
    await expect(given.admin.import(purchaseOrderImport, file.replace(',200,', ',250,'))).rejects.toMatchObject({
      errors: [{ row: 4, column: 'Order' }],
    });
  });

  test("have a line's error on that line's row", async () => {
    const rows = ['A,SEAL,MAIN,OIL,1,1', 'A,SEAL,MAIN,00310,0.5,1', 'B,SEAL,MAIN,OIL,1,1', 'B,0042,MAIN,OIL,1,1'];
    await expect(given.admin.import(purchaseOrderImport, [header, ...rows].join('\n'))).rejects.toMatchObject({
      errors: [
        { row: 3, column: 'Quantity' },
        { row: 5, column: 'Vendor' },
      ],
    });
  });

  test('can be left as drafts', async () => {
    await given.admin.import(purchaseOrderImport, `${header}\nLATER,SEAL,MAIN,OIL,1,1`, { asDrafts: true });
    expect(await given.admin.all(purchaseOrders.list, { q: 'LATER' })).toMatchObject([{ status: 'draft' }]);
  });
});

describe('open invoices', () => {
  test('keep their numbers and are owed, but are no revenue', async () => {
    expect(await given.admin.all(invoices.list, { q: '2024-0187' })).toMatchObject([
      { number: '2024-0187', balance: '12400.50', dueOn: '2024-12-28', broughtForward: true },
    ]);
    // 12,400.50, and 1,000 euros at 1.0945.
    expect((await given.admin.call(financialReports.receivableAgeing, {})).totals.balance).toBe('13495.00');
    const revenue = await given.admin.call(financialReports.revenue, { from: '2024-01-01', to: '2024-12-31' });
    expect(revenue.totals.revenue).toBe('0.00');
  });

  test('are passed over the second time, and refused if they have changed', async () => {
    const file = fileOf(invoiceImport);
    expect(await given.admin.import(invoiceImport, file)).toMatchObject({ created: 0, skipped: 2 });
    await expect(given.admin.import(invoiceImport, file.replace('12400.5', '12000'))).rejects.toMatchObject({
      errors: [{ row: 2, column: 'Number' }],
    });
  });
});

describe('open bills', () => {
  test('are owed once someone else approves them, and are no cost or tax', async () => {
    const [waiting, approver] = [
      await given.admin.all(vendorBills.list, { status: 'pending' }),
      await given.member('accountant'),
    ];
    for (const { id } of waiting) await approver.call(vendorBills.approve, { id });

    // 2,420.50, and 500 euros at 1.0945.
    expect((await given.admin.call(financialReports.payableAgeing, {})).totals.balance).toBe('2967.75');
    const booked = await given.admin.all(journal.lines, { q: waiting[0].number });
    expect(booked.map(({ account }) => account).sort()).toEqual(['opening-balances', 'payables']);
  });

  test('are passed over the second time, and refused if they have changed', async () => {
    const file = fileOf(vendorBillImport);
    expect(await given.admin.import(vendorBillImport, file)).toMatchObject({ created: 0, skipped: 2 });
    await expect(
      given.admin.import(vendorBillImport, file.replace('2420.5', '2400').replace('0042', 'NOBODY')),
    ).rejects.toMatchObject({
      errors: [
        { row: 2, column: 'Their number' },
        { row: 3, column: 'Vendor' },
      ],
    });
  });
});

test('readings are taken once, and one that runs backwards is refused as on the form', async () => {
  expect(await given.admin.import(meterReadingImport, fileOf(meterReadingImport))).toMatchObject({ skipped: 2 });
  await expect(
    given.admin.import(meterReadingImport, 'Asset,Meter,Read at,Reading\nME1,Hours,2024-03-02 08:30,1599'),
  ).rejects.toMatchObject({ errors: [{ row: 2, column: 'Reading' }] });
  expect(await given.admin.all(meters.list, { q: 'Hours' })).toMatchObject([{ dial: '1600' }]);
});

describe('an export in the columns of the template', () => {
  const stored = async (kind) => recordsOf(await exported(kind.export));
  const sendBack = (kind, records) => given.admin.import(kind, stringify(records, { header: true }));

  beforeAll(async () => {
    const [order] = await given.admin.all(purchaseOrders.list, { q: '004411' });
    await given.admin.receives(await given.admin.call(purchaseOrders.get, order), '2');
    const [invoice] = await given.admin.all(invoices.list, { q: '2024-0187' });
    await new Accounts(given.admin).receives(invoice, '400.50');
    const [meter] = await given.admin.all(meters.list, { q: 'Hours' });
    await given.admin.call(meters.read, { id: meter.id, value: '1610', at: '2024-03-05T00:00:00.250Z' });
    await given.draftOrder({ quantity: '4', unitPrice: '25', taxRate: '21' });
  });

  describe.each([
    ['meter-readings', { skipped: 4 }],
    ['work-history', { skipped: 2 }],
    ['past-prices', { skipped: 2 }],
    ['closed-invoices', { skipped: 2 }],
    ['open-work', { skipped: 2 }],
    ['sea-service', { skipped: 2 }],
    ['pack-sizes', { updated: 2 }],
    ['price-lists', { updated: 2 }],
    ['tariffs', { updated: 2 }],
    ['vendor-numbers', { updated: 2 }],
    ['model-parts', { updated: 2 }],
    ['model-jobs', { updated: 2 }],
    ['model-job-parts', { updated: 2 }],
    ['item-alternatives', { updated: 2 }],
    ['quotes', { updated: 2 }],
    ['project-work', { updated: 2 }],
    ['risk-library', { updated: 2 }],
    ['manual-documents', { updated: 2 }],
    // Five are shipped.
    ['form-questions', { updated: 7 }],
    ['opening-stock', { skipped: 2 }],
    ['pm-schedule-parts', { updated: 2 }],
    ['purchase-orders', { skipped: 4 }],
    ['invoices', { skipped: 2 }],
    ['vendor-bills', { skipped: 2 }],
  ])('of %s', (name, counts) => {
    const kind = importKinds.find((each) => each.name === name);

    test.each(['csv', 'xlsx'])('changes nothing when it comes back unchanged as %s', async (format) => {
      const before = await stored(kind);
      const result = await given.admin.import(kind, await exported(kind.export, format));

      expect(result).toMatchObject({ created: 0, updated: 0, skipped: 0, ignoredColumns: [], ...counts });
      expect(await stored(kind)).toEqual(before);
    });
  });

  test('has what has yet to arrive, and what is still owed', async () => {
    expect((await stored(purchaseOrderImport)).filter((line) => line.Order === '004411')).toMatchObject([
      { Vendor: 'SEAL', Warehouse: 'MAIN', Division: 'NORTH', Item: 'OIL', Quantity: '1000', 'Unit price': '3.25' },
    ]);
    expect(await stored(invoiceImport)).toMatchObject([{ Balance: '12000.00' }, { Balance: '1000.00' }]);
  });

  test.each([packSizeImport, pmSchedulePartImport])('of $name takes an edit', async (kind) => {
    const records = await stored(kind);
    records[0].Quantity = '6';
    await sendBack(kind, records);
    expect(await stored(kind)).toEqual(records);
  });

  test("changes a draft's line and adds another, and raises a copy as a new order", async () => {
    const line = (await stored(purchaseOrderImport)).at(-1);
    const records = [
      { ...line, Quantity: '5', 'Tax rate': '' },
      { ...line, Item: '', Unit: '', Description: 'Fitting', Quantity: '1', 'Unit price': '75', 'Tax rate': '0' },
      { ...line, Order: 'COPY', 'Fairlead number': '' },
    ];

    expect(await sendBack(purchaseOrderImport, records)).toMatchObject({ created: 1, updated: 1 });
    expect(await given.admin.all(purchaseOrders.list, { q: line.Order })).toMatchObject([
      { status: 'draft', net: '200.00', tax: '26.25' },
    ]);
  });

  test("never takes an old system's number for one of ours", async () => {
    const line = (await stored(purchaseOrderImport)).find((each) => each.Description === 'Fitting');
    const fromElsewhere = { ...line, 'Fairlead number': '' };
    expect(await sendBack(purchaseOrderImport, [fromElsewhere])).toMatchObject({ created: 1, updated: 0 });
  });

  test.each([
    [purchaseOrderImport, { 'Expected on': '2030-01-01' }, 'Order'],
    [invoiceImport, { 'Due on': '2030-01-01' }, 'Number'],
    [openingStockImport, { Quantity: '11' }, 'Item'],
    [meterReadingImport, { Note: 'Misread' }, 'Reading'],
  ])('refuses a change to what is approved or posted (%#)', async (kind, change, column) => {
    const [first] = await stored(kind);
    await expect(sendBack(kind, [{ ...first, ...change }])).rejects.toMatchObject({ errors: [{ row: 2, column }] });
  });

  test("holds nothing of another division's", async () => {
    const stranger = await given.member('auditor', [(await given.division()).id]);
    const companyWide = [
      packSizeImport,
      priceListImport,
      tariffImport,
      vendorNumberImport,
      itemAlternativeImport,
      modelPartImport,
      modelJobImport,
      modelJobPartImport,
      riskLibraryImport,
      formQuestionImport,
    ];
    for (const kind of importKinds.filter((each) => each.export && ![...companyWide, manualImport].includes(each))) {
      expect([kind.name, recordsOf(await bytesOf(stranger.send(kind.export, {})))]).toEqual([kind.name, []]);
    }
    expect(await stranger.send(manualImport.export, {})).toMatchObject({ status: 403 });
  });
});

test('new devices get their tokens in the answer, and not in a preview', () => {
  const { previewed, imported } = results.devices;
  expect(imported.tokens.map(({ code }) => code)).toEqual(['BOX', 'ECU']);
  expect(previewed.tokens).toBeUndefined();
});

test('a new user is invited once, and keeps to the divisions of the file', async () => {
  const [buyer] = await given.admin.all(users.list, { q: 'buyer@example.com' });
  expect(buyer).toMatchObject({ invited: true, roles: ['buyer', 'approver'], divisionIds: [expect.any(String)] });
  const mailbox = Mailbox.of(given.product);
  await mailbox.awaited('master@example.com');
  expect(await mailbox.sentTo('buyer@example.com')).toHaveLength(1);
});

test("an import takes the form's permission", async () => {
  const buyer = await given.member('buyer');
  await expect(buyer.import(userImport, fileOf(userImport))).rejects.toMatchObject({ status: 403 });
});

import {
  audit,
  inventoryReports,
  operations,
  purchaseOrders,
  purchasingReports,
  reportCatalogue,
  roles,
  vendors,
} from '@fairlead/contracts';
import { eventually, inDays, textOfPdf } from '@fairlead/testing';
import { parse } from 'csv-parse/sync';
import { Workbook } from 'exceljs';
import { readdir } from 'node:fs/promises';
import { join } from 'node:path';
import { stockMoreThanPrints } from './bulk-stock';
import { added } from './reading';

const FORMULA = '=HYPERLINK("http://127.0.0.1","Ærø")';

export function exportStories(office) {
  const file = async (path) => {
    const response = await office.admin.fetch(path);
    expect([path, response.status]).toEqual([path, 200]);
    return Buffer.from(await response.arrayBuffer());
  };
  const csv = async (path) => parse(await file(`${path}&format=csv`), { bom: true, columns: true });

  test('the catalogue lists just the reports that the caller may open', async () => {
    const { given, admin } = office;
    const { key } = await admin.call(roles.create, { name: 'Bookkeeper', permissions: ['finance.read'] });
    const bookkeeper = await given.member(key);
    const { items: offered } = await bookkeeper.call(reportCatalogue.list, {});
    expect(offered.map(({ name }) => name)).toEqual([
      ...['receivable-ageing', 'payable-ageing', 'owed-to-vendors', 'tax-summary', 'revenue', 'journal'],
      'profit-and-loss',
      'balance-sheet',
      'trial-balance',
      'general-ledger',
    ]);

    const { items: all } = await admin.call(reportCatalogue.list, {});
    expect(all).toHaveLength(operations.filter(({ path }) => path?.startsWith('/reports/')).length);
    for (const { name, path } of all) {
      const mayOpen = offered.some((each) => each.name === name);
      expect([path, (await bookkeeper.fetch(path)).status]).toEqual([path, mayOpen ? 200 : 403]);
    }
  });

  test("figures and dates are typed cells, a vendor's name stays text, and the export is audited", async () => {
    const { given, admin } = office;
    const vendor = await admin.call(vendors.create, { code: 'SLY', name: FORMULA });
    const { item, warehouse } = await given.place();
    const { id, number } = await admin.call(purchaseOrders.create, {
      ...{ vendorId: vendor.id, warehouseId: warehouse.id, date: inDays(-1) },
      lines: [{ itemId: item.id, quantity: '3', unitPrice: '1234.50' }],
    });
    await admin.call(purchaseOrders.submit, { id });
    const path = `/reports/spend?by=order&period=yesterday&vendorId=${vendor.id}`;

    expect(await csv(path)).toEqual([
      {
        Order: number,
        Date: inDays(-1),
        Vendor: `'${FORMULA}`,
        Received: '0.00',
        Spend: '3703.50',
        Booked: '0.00',
        'Still to come': '3703.50',
      },
    ]);
    const [sheet] = (await new Workbook().xlsx.load(await file(`${path}&format=xlsx`))).worksheets;
    expect(sheet.getRow(2).values.slice(1)).toEqual([number, new Date(inDays(-1)), FORMULA, 0, 3703.5, 0, 3703.5]);
    const printed = await textOfPdf(await file(`${path}&format=pdf`));
    for (const text of ['Spend', '3,703.50 USD', number, 'Ærø']) expect(printed).toContain(text);

    await eventually(async () => {
      const { items: entries } = await admin.call(audit.list, { action: 'exported' });
      expect(entries.filter((entry) => JSON.stringify(entry).includes('yesterday'))).toHaveLength(3);
    });
  });

  test('a sheet takes any number of rows, and a PDF is refused past its limit', async () => {
    const { given, admin } = office;
    await stockMoreThanPrints(given);
    const path = '/reports/stock-valuation?by=item&category=bulk';

    const exports = await Promise.all([1, 2, 3, 4, 5, 6].map(() => csv(path)));
    for (const rows of exports) expect(new Set(rows.map(({ Code }) => Code)).size).toBe(2001);
    expect(added(exports[0], 'Value')).toBe('1000.50');
    expect(await admin.all(inventoryReports.stockValuation, { by: 'item', category: 'bulk' })).toHaveLength(2001);

    expect(await (await admin.fetch(`${path}&format=pdf`)).json()).toMatchObject({
      ...{ status: 422, code: 'too-many-rows', detail: expect.stringContaining('at most 2,000 rows') },
    });
    await eventually(async () => expect(await readdir(join(given.product.folder, 'files/temporary'))).toEqual([]));
  });

  test('a period together with dates is refused, and a plain list has no PDF', async () => {
    const { admin } = office;
    await expect(admin.call(purchasingReports.spend, { period: 'last-month', to: '2025-01-01' })).rejects.toMatchObject(
      {
        code: 'period-and-dates',
      },
    );
    expect((await admin.fetch('/vendors?format=pdf')).status).toBe(400);
  });
}

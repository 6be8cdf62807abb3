import {
  assetImport,
  assets,
  deletions,
  documents,
  itemImport,
  items,
  pmSchedules,
  purchaseOrders,
  unitImport,
  vendorImport,
  vendors,
} from '@fairlead/contracts';
import { eventually } from '@fairlead/testing';
import { admin, given, runsOf, shop, undo } from './set-up';

const importVendors = (...rows) => admin.import(vendorImport, ['Code,Name', ...rows].join('\n'));
const withCode = async ({ list }, code) => (await admin.all(list, { code }))[0];

describe('undoing an import', () => {
  test('removes what it added and restores what it changed, the latest first, and only once', async () => {
    await importVendors('U1,First');
    await importVendors('U1,Second', 'U2,Added');
    const [[second, first], added] = [await runsOf(vendorImport), await withCode(vendors, 'U2')];
    expect(await undo(vendorImport, first)).toMatchObject({ problem: { code: 'import-changed' } });

    expect(await undo(vendorImport, second)).toMatchObject({ result: { removed: 1, restored: 1 } });
    expect([await withCode(vendors, 'U1'), await withCode(vendors, 'U2')]).toMatchObject([
      { name: 'First' },
      undefined,
    ]);
    await eventually(async () =>
      expect(await admin.all(deletions.list, { recordType: 'vendor' })).toMatchObject([{ id: added.id }]),
    );
    await expect(undo(vendorImport, second)).rejects.toMatchObject({ code: 'nothing-to-undo' });

    await undo(vendorImport, first);
    expect(await withCode(vendors, 'U1')).toBeUndefined();
    expect((await runsOf(vendorImport)).slice(0, 2)).toMatchObject([
      { undo: 'done' },
      { undo: 'done', undoRefusal: null },
    ]);
  });

  test("keeps a colleague's change to another field, and is refused by one to the same field", async () => {
    await importVendors('K1,Before');
    await importVendors('K1,After');
    const { id } = await withCode(vendors, 'K1');
    await admin.call(vendors.update, { id, name: 'Theirs', email: 'desk@example.com' });
    expect(await undo(vendorImport)).toMatchObject({ problem: { code: 'import-changed' } });

    await admin.call(vendors.update, { id, name: 'After' });
    await undo(vendorImport);
    expect(await withCode(vendors, 'K1')).toMatchObject({ name: 'Before', email: 'desk@example.com' });
  });

  test('is refused whole once a line, a list or a file of another service names one of its records', async () => {
    await admin.import(unitImport, 'Code,Name\nUU,Unit');
    const importItems = async (code) => {
      await admin.import(itemImport, `Code,Name,Unit\n${code},Used,UU\n${code}-2,Unused,UU`);
      return withCode(items, code);
    };
    const { warehouse } = await given.place();

    const order = await given.draftOrder({
      warehouse,
      item: await importItems('ORDERED'),
      quantity: '1',
      unitPrice: '1',
    });
    expect((await undo(itemImport)).problem.detail).toContain((await admin.call(purchaseOrders.get, order)).number);
    expect(await withCode(items, 'ORDERED-2')).toBeDefined();

    const parts = [{ itemId: (await importItems('PLANNED')).id, quantity: '1' }];
    const plan = { title: 'Service', mode: 'floating', every: { count: 1, unit: 'year' }, warehouseId: warehouse.id };
    await admin.call(pmSchedules.create, { ...plan, assetId: (await shop.asset()).id, parts });
    expect(await undo(itemImport)).toMatchObject({ problem: { code: 'import-in-use' } });

    const { id } = await importItems('FILED');
    await admin.fetch(`${documents.create.path}?fileName=sheet.txt&recordId=${id}`, { method: 'POST', body: 'Data' });
    expect((await undo(itemImport)).problem.detail).toContain('sheet.txt');
    expect(await undo(unitImport)).toMatchObject({ problem: { code: 'import-in-use' } });
  });

  test('takes a tree away, and leaves no copy in another service that a file could name', async () => {
    await admin.import(assetImport, 'Code,Name,Parent\nT2,Child,T1\nT1,Parent,');
    await undo(assetImport);
    expect(await withCode(assets, 'T1')).toBeUndefined();

    await importVendors('GONE,Gone');
    await undo(vendorImport);
    await eventually(() =>
      expect(
        admin.import(itemImport, 'Code,Name,Unit,Preferred vendor\nG,Gasket,UU,GONE', { dryRun: true }),
      ).rejects.toMatchObject({
        errors: [{ column: 'Preferred vendor' }],
      }),
    );
  });

  test('is for its sender, or for someone who audits the whole company and may import too', async () => {
    await importVendors('MINE,Mine');
    const [{ id }] = await runsOf(vendorImport);
    await expect((await given.member('buyer')).call(vendorImport.undo, { id })).rejects.toMatchObject({ status: 404 });
    await expect((await given.member('auditor')).call(vendorImport.undo, { id })).rejects.toMatchObject({
      status: 403,
    });
  });
});

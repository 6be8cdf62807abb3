import { readFile } from 'node:fs/promises';
import { assets, documents, equipmentModels, items, pages, requisitions } from '@fairlead/contracts';
import { eventually, pick } from '@fairlead/testing';
import { admin, phoneOf, reconnect, vesselInService } from '../aboard/set-up';
import { field, fill, follow, press, sees } from './steps';

test("with no link, a machine's spares are listed, offered first and asked for", async () => {
  const { engine, place, master } = await vesselInService();
  // Her store has never held it, and its name comes last.
  const seal = await admin.call(items.create, { code: 'ZZ9', name: 'Viton seal', unitId: place.item.unitId });
  const parts = [{ itemId: seal.id, position: '14', makerNumber: '712-0450', quantity: '2' }];
  const model = await admin.call(equipmentModels.create, { code: 'SA50', name: 'Desmi SA 50', parts });
  await admin.call(assets.update, { id: engine.id, modelId: model.id });
  const phone = await phoneOf(master);
  phone.link.cut();
  await phone.reopen();
  const { page } = phone;

  await page.goto(pages.assetSpares(engine.id));
  await sees(page, 'Pos. 14 · 712-0450');
  await page.locator('label', { hasText: `Ask for ${seal.name}` }).click();
  await follow(page, 'Ask for this part');
  await press(page, 'Send to purchasing');
  await phone.shows('1 waiting');
  await sees(page, 'Not sent');

  await page.goto(pages.requisition('new'));
  await eventually(async () => expect(await field(page, 'Deliver to').inputValue()).toContain(place.warehouse.name));
  await pick(page, 'For asset', engine.name);
  await page.getByRole('combobox', { name: 'Item', exact: true }).click();
  await page.getByRole('option', { name: place.item.name }).waitFor();
  await page.getByRole('option').first().filter({ hasText: seal.name }).click();
  await fill(page, { Quantity: '5' });
  await press(page, 'Send to purchasing');
  await phone.shows('2 waiting');

  await reconnect(phone);
  await eventually(async () => {
    const sent = await admin.all(requisitions.list, { sort: 'number' });
    expect(await Promise.all(sent.map(({ id }) => admin.call(requisitions.get, { id })))).toMatchObject([
      { assetId: engine.id, lines: [{ itemId: seal.id, quantity: '2' }] },
      { assetId: engine.id, lines: [{ itemId: seal.id, quantity: '5' }] },
    ]);
  });
}, 180_000);

test('the manuals of her own models open with no link, and those of others stay ashore', async () => {
  const { engine, master } = await vesselInService();
  const withManual = async (code) => {
    const { id } = await admin.call(equipmentModels.create, { code, name: code });
    await admin.upload(documents.create, { recordId: id, fileName: `${code}.txt` }, `Bleed the ${code} first.`);
    return id;
  };
  await withManual('KTA50');
  await admin.call(assets.update, { id: engine.id, modelId: await withManual('C32') });
  const phone = await phoneOf(master);
  const { page } = phone;
  await page.goto('/dashboard/outbox');
  await sees(page, 'Ready with no link');
  await page.getByText('still to come').waitFor({ state: 'hidden' });
  phone.link.cut();

  await page.goto(pages.documents);
  await sees(page, 'C32.txt');
  expect(await page.getByText('KTA50').count()).toBe(0);
  await page.goto(pages.assetSpares(engine.id));
  await follow(page, 'C32.txt');
  const [download] = await Promise.all([page.waitForEvent('download'), press(page, 'Download')]);
  expect(await readFile(await download.path(), 'utf8')).toBe('Bleed the C32 first.');
}, 180_000);

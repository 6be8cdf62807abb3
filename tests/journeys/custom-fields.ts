import { customFields, pages, requisitions, vendors } from '@fairlead/contracts';
import { field, fill, follow, press, sees, send, sendDialog } from '../browser/steps';
import { journey } from './journey';
import { admin, given, page, stored } from './set-up';
import { choose, line, pickIn, row, tick } from './steps';

async function addField(label, holds, more = async () => {}) {
  await follow(page, 'New field');
  await choose('Record type', 'vendor');
  await choose('Holds', holds);
  await fill(page, { Label: label });
  await more();
  await sendDialog(page, 'Add field');
}

const retireAll = async () => {
  for (const { id } of await admin.all(customFields.list, { retired: false }))
    await admin.call(customFields.retire, { id });
};

journey(
  'fields are added, filled in beside a colleague, changed, retired and reinstated',
  [customFields.create, customFields.update, customFields.retire, customFields.reinstate],
  async () => {
    await page.goto('/dashboard/admin/custom-fields');
    await addField('Tier', 'choice', () => fill(page, { Choices: 'Gold\nTin\n' }));
    await addField('Audit due', 'date', () => tick('Put on the expiry calendar'));
    await addField('Score', 'number');
    await row('Audit due').getByText('On the expiry calendar').waitFor();

    const vendor = await given.vendor();
    await page.goto(pages.vendor(vendor.id));
    await press(page, 'Edit');
    await choose('Tier', 'Tin');
    await fill(page, { Score: 'high' });
    await press(page, 'Save');
    await sees(page, 'Score: Enter a number');
    await fill(page, { Score: '7.5' });
    await admin.call(vendors.update, { id: vendor.id, custom: { audit_due: '2031-03-01' } });
    await sendDialog(page, 'Save');
    expect((await stored(vendors, vendor)).custom).toEqual({ tier: 'Tin', score: '7.5', audit_due: '2031-03-01' });
    await page.locator('section', { hasText: 'More details' }).getByText('1 Mar 2031').waitFor();

    await page.goto('/dashboard/admin/custom-fields');
    await follow(page, 'Tier');
    await fill(page, { Choices: 'Gold' });
    await sendDialog(page, 'Save');
    for (const verb of ['Retire', 'Reinstate']) {
      await follow(page, 'Score');
      await sendDialog(page, verb);
    }

    await page.goto(pages.vendor(vendor.id));
    await press(page, 'Edit');
    expect(await field(page, 'Tier').locator('option:checked').textContent()).toBe('Tin (no longer offered)');
    await fill(page, { Score: '' });
    await sendDialog(page, 'Save');
    expect((await stored(vendors, vendor)).custom).toEqual({ tier: 'Tin', audit_due: '2031-03-01' });
    await retireAll();

    await page.goto('/dashboard/vendors?custom.audit_due.from=2032-01-01');
    await press(page, 'Filters (1)');
    await fill(page, { 'Audit due (retired), from': '' });
    await press(page, 'Apply');
    await page.getByRole('button', { name: 'Filters', exact: true }).waitFor();
  },
);

journey(
  'a draft from before a field opens with it, and an open form takes in another',
  [requisitions.create],
  async () => {
    const { item, warehouse } = await given.place();
    const add = (label, type) => admin.call(customFields.create, { recordType: 'requisition', label, type });
    await page.goto(pages.requisition('new'));
    await pickIn(page, 'Deliver to', warehouse.name);
    await pickIn(line(1), 'Item', item.name);
    await fill(page, { Quantity: '1', Purpose: 'Typed before' });

    await add('Crates', 'number');
    await page.reload();
    await fill(page, { Crates: '3' });
    await add('Hazardous', 'yes-no');
    await choose('Hazardous', 'No');
    await page.reload();
    expect(await stored(requisitions, await send(page, 'Send to purchasing'))).toMatchObject({
      note: 'Typed before',
      custom: { crates: '3', hazardous: false },
    });
    await retireAll();
  },
);

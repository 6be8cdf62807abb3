import { savedViews, vendors } from '@fairlead/contracts';
import { eventually } from '@fairlead/testing';
import { fill, press, sees, sendDialog } from '../browser/steps';
import { journey } from './journey';
import { admin, asColleague, given, page } from './set-up';
import { choose, inDialog, tick } from './steps';

const VENDORS = '/dashboard/vendors';
const { create, update, remove } = savedViews;
const saved = () => admin.all(savedViews.list, { list: '/vendors' });

const shows = (on, role, texts) =>
  eventually(async () => expect(await on.getByRole(role).allInnerTexts()).toEqual(texts));

journey(
  'filters and columns are saved for a role, opened by a buyer, and deleted',
  [create, update, remove],
  async () => {
    for (const code of ['VIEW-1', 'VIEW-2', 'VIEW-3']) {
      const { id } = await admin.call(vendors.create, { code, name: `Viewed ${code}`, taxNumber: `NL-${code}` });
      if (code !== 'VIEW-1') await admin.call(vendors.hold, { id, reason: 'Late twice' });
      if (code === 'VIEW-3') await admin.call(vendors.deactivate, { id });
    }
    await page.goto(`${VENDORS}?q=Viewed`);
    await press(page, 'Filters');
    await choose('Active', 'Yes', page.getByRole('dialog'));
    await tick('On hold', page.getByRole('dialog'));
    await press(page, 'Apply');

    await press(page, 'Columns');
    const offered = page.getByRole('dialog').getByRole('checkbox', { checked: true, disabled: false });
    await page.getByRole('checkbox', { name: 'Tax number' }).waitFor({ state: 'attached' });
    while ((await offered.count()) > 0) await offered.first().locator('..').click();
    await tick('Name');
    await tick('Tax number');
    // By keyboard: the button keeps the focus as its column moves, and stops under the first.
    await page.getByRole('button', { name: 'Move Tax number up' }).focus();
    for (let moves = 0; moves < 12; moves++) await page.keyboard.press('Enter');
    await press(page, 'Apply');
    const cells = ['VIEW-2', 'NL-VIEW-2', 'Viewed VIEW-2'];
    await shows(page, 'cell', cells);

    await press(page, 'Views');
    await fill(page, { Name: 'Held' });
    await choose('For', 'buyer');
    await sendDialog(page, 'Save view');
    const [filters, columns] = [{ q: 'Viewed', active: 'true', onHold: 'true' }, ['code', 'tax-number', 'name']];
    expect(await saved()).toMatchObject([{ name: 'Held', role: 'buyer', filters, columns }]);

    await asColleague(await given.member('buyer'), async (theirs) => {
      await theirs.goto(`${VENDORS}?active=false`);
      await press(theirs, 'Views');
      await sees(theirs, 'For Buyer, from');
      expect(await theirs.getByRole('button', { name: 'Delete' }).count()).toBe(0);
      await theirs.getByRole('button', { name: 'Held' }).click();
      await shows(theirs, 'cell', cells);
      await theirs.goto(VENDORS);
      await shows(theirs, 'columnheader', ['Code', 'Tax number', 'Name']);
    });

    await press(page, 'Columns');
    await press(page, 'Use the usual columns');
    await press(page, 'Views');
    await inDialog('Change Held', { Name: 'Held vendors' }, 'Save view');
    expect(await saved()).toMatchObject([{ name: 'Held vendors', role: 'buyer', filters, columns }]);

    await press(page, 'Views');
    await inDialog('Delete');
    expect(await saved()).toEqual([]);
  },
);

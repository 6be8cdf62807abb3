import { eventually } from '@fairlead/testing';
import { lose } from '../browser/link';
import { field, press, sees } from '../browser/steps';
import { browsers, page } from '../journeys/set-up';
import { aboardForms } from '../posting-forms/aboard';
import { moneyForms } from '../posting-forms/money';
import { safetyForms } from '../posting-forms/safety';
import { stockForms } from '../posting-forms/stock';

const drafts = () => page.evaluate(() => Object.keys(localStorage).filter((key) => key.startsWith('fairlead.draft')));

describe.each([...stockForms, ...moneyForms, ...aboardForms, ...safetyForms])('$name', (form) => {
  const { command, submit, correction } = form;
  let occasion, figure;

  async function open() {
    await page.goto(occasion.path);
    await occasion.open?.(page);
  }

  /** Once a form has its answer it keeps nothing, and by then all that it sent is stored. */
  async function expectPosted(total) {
    await eventually(async () => expect(await drafts()).toEqual([]));
    expect(await occasion.total()).toBe(total);
  }

  beforeEach(async () => {
    occasion = await form.arrange();
    await open();
    await occasion.enter?.(page);
    figure = field(page, form.figure).last();
    await figure.fill('3');
    expect(await drafts()).toHaveLength(1);
  });
  afterEach(async () => {
    await page.unrouteAll();
    await page.evaluate((keys) => keys.forEach((key) => localStorage.removeItem(key)), await drafts());
  });

  test('is posted once when its answer is lost and it is edited', async () => {
    const restore = await lose('answer', { page, browsers }, command);
    await press(page, submit);
    await restore();
    await figure.fill('2');
    await press(page, submit);
    if (correction === 'none needed') return expectPosted(2);

    await sees(page, 'This was already posted');
    await press(page, submit);
    expect(await occasion.total()).toBe(3);
    expect(await page.getByText(/idempotency/i).count()).toBe(0);
    const said = page.getByRole('status').filter({ hasText: 'This was already posted' });
    expect(await said.getByRole('link').getAttribute('href')).toMatch(/^\/dashboard\/.+\/[\da-f-]{36}$/);

    await press(page, correction ?? 'Leave it as it was sent');
    await expectPosted(correction ? 2 : 3);
  });

  test('goes as edited when it never arrived, and a double click posts it once', async () => {
    const restore = await lose('request', { page, browsers }, command);
    await press(page, submit);
    await restore();
    await figure.fill('2');
    await page.getByRole('button', { name: submit, exact: true }).last().dblclick({ delay: 30 });
    await expectPosted(2);
  });

  test("keeps both entries when its draft is reopened after a colleague's", async () => {
    await page.goto('/dashboard/notifications');
    await occasion.meanwhile();
    await open();
    await sees(page, 'This is what you typed earlier');
    expect(await figure.inputValue()).toBe('3');
    await press(page, submit);
    await expectPosted(4);
  });
});

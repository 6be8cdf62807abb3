import {
  budgetImport,
  budgets,
  commitments,
  purchaseOrders,
  stockIssues,
  stockTransfers,
  warehouses,
} from '@fairlead/contracts';
import { sum } from '@fairlead/money';
import { eventually } from '@fairlead/testing';
import type { Controller } from './controller';

const year = new Date().getUTCFullYear();

export function budgetStories(office: Controller) {
  async function budgeted(amount = '10000') {
    const [{ id: assetId, code }, accountId] = [await office.vessel(), await office.newAccount()];
    const budget = await office.accountant.call(budgets.create, { year, assetId, lines: [{ accountId, amount }] });
    const standing = async () => {
      const { committed, actual, remaining } = (await office.admin.call(budgets.standing, { year, assetId })).totals;
      return [committed, actual, remaining].map(Number);
    };
    const store = async () =>
      (await office.admin.call(warehouses.create, { code: `S-${code}`, name: `Store of ${code}`, assetId })).id;
    return { assetId, code, accountId, budget, standing, store };
  }

  describe.each(['a service', 'goods for her own store', 'goods that are delivered ashore'])(
    'an order of %s',
    (what) => {
      test('counts once: 10,000 leaves 6,000, then 6,300, then 6,700', async () => {
        const { assetId, accountId, standing, store } = await budgeted();
        const goods = what === 'a service' ? { description: 'Survey' } : { itemId: (await office.given.item()).id };
        const warehouseId = what.includes('own store') ? await store() : office.warehouseId;
        const order = await office.orders([{ ...goods, quantity: '10', unitPrice: '400', accountId }], {
          assetId,
          warehouseId,
        });
        expect(await standing()).toEqual([4000, 0, 6000]);

        await office.admin.receives(order, '4');
        expect((await standing())[2]).toBe(6000);
        const fleet = await office.admin.call(budgets.standing, { year, by: 'vessel' });
        expect(fleet.items.find(({ id }) => id === assetId)).toMatchObject({ remaining: '6000.00' });
        await office.admin.receives(order, '6');
        const bill = await office.bills(order, '10', '370');
        await eventually(async () => expect((await standing())[2]).toBe(6300));
        await office.credits(bill, { amount: '400' });
        await eventually(async () => expect((await standing())[2]).toBe(6700));
        const rows = await office.admin.all(budgets.standing, { year, assetId });
        expect(rows).toMatchObject([{ id: accountId, remaining: '6700.00' }]);

        if (!goods.itemId) return;
        await eventually(async () =>
          expect(
            (await office.admin.stockOf({ item: { id: goods.itemId }, warehouse: { id: warehouseId } })).value,
          ).toBe('3300.00'),
        );
        await office.admin.call(stockIssues.post, {
          warehouseId,
          assetId,
          lines: [{ itemId: goods.itemId, quantity: '10' }],
        });
        expect(await standing()).toEqual([0, 3300, 6700]);
        expect((await office.admin.call(budgets.costs, { assetId })).totals.amount).toBe('3300.00');
      });
    },
  );

  test("the fleet's totals leave out what is no vessel's", async () => {
    const { assetId, accountId } = await budgeted();
    await office.posts(accountId, await office.newAccount(), '700', {}, { assetId });
    const { items, totals } = await office.admin.call(budgets.standing, { year, by: 'vessel', accountId });
    await office.posts(await office.newAccount(), accountId, '700');
    expect([items.length, totals.actual, totals.remaining]).toEqual([1, '700.00', '9300.00']);
    expect((await office.admin.call(budgets.standing, { year, by: 'vessel', accountId })).totals).toEqual(totals);
  });

  test('stores that are sent aboard count as they arrive, and not again when they are used', async () => {
    const { assetId, standing, store } = await budgeted();
    const [place, toWarehouseId] = [await office.given.place(), await store()];
    await office.admin.opens(place, '10', '50');
    const lines = [{ itemId: place.item.id, quantity: '4' }];
    await office.admin.call(stockTransfers.post, { fromWarehouseId: place.warehouse.id, toWarehouseId, lines });
    expect(await standing()).toEqual([0, 200, 9800]);
    await office.admin.call(stockIssues.post, { warehouseId: toWarehouseId, assetId, lines });
    expect(await standing()).toEqual([0, 200, 9800]);
  });

  test("a budget is spread to the cent, revised, imported, and drawn from last year's costs", async () => {
    const { accountant } = office;
    const { assetId, code, accountId, budget } = await budgeted('1000');
    expect(sum(budget.lines[0].months).toFixed()).toBe('1000');
    await expect(
      accountant.call(budgets.create, { year, assetId, lines: [{ accountId, amount: '1' }] }),
    ).rejects.toMatchObject({ code: 'duplicate-budget' });

    const revised = await accountant.call(budgets.revise, {
      id: budget.id,
      lines: [{ accountId, amount: '3650' }],
      reason: 'Dearer',
    });
    expect(revised.revisions).toMatchObject([
      { total: '1000.00' },
      { revision: 1, total: '3650.00', reason: 'Dearer' },
    ]);
    await expect(
      accountant.call(budgets.revise, { ...budget, lines: [{ accountId, amount: '1' }] }),
    ).rejects.toMatchObject({ code: 'stale-version' });

    await accountant.import(budgetImport, `Year,Vessel,Account,Mar,Apr\n2023,${code},5600,3000,650`);
    await office.posts(
      await office.account('5600'),
      await office.account('2300'),
      '730',
      { date: '2023-03-09' },
      { assetId },
    );
    expect((await accountant.call(budgets.standing, { year: 2023, assetId })).totals).toMatchObject({
      remaining: '2920.00',
      budgetPerDay: '10.00',
      actualPerDay: '2.00',
    });
    expect(await accountant.all(budgets.standing, { year: 2023, assetId, by: 'month' })).toMatchObject([
      { id: '2023-03', remaining: '2270.00' },
      { id: '2023-04', remaining: '650.00' },
    ]);
    const { lines } = await accountant.call(budgets.fromActuals, { year: 2024, assetId, risePercent: '10' });
    expect(lines).toMatchObject([{ accountCode: '5600', amount: '803.00' }]);
    expect(lines[0].months[2]).toBe('803.00');
  });

  test('the matrix adds a level for going over, and counts the orders that still wait', async () => {
    const { admin, given } = office;
    const [division, signer] = [await given.division(), await given.member('approver')];
    await given.rule({ divisionId: division.id, levels: [{ userIds: [signer.id], overBudget: true }] });
    const { assetId, accountId } = await budgeted();
    const order = (unitPrice) =>
      office.orders([{ description: 'Yard', quantity: '1', unitPrice, accountId }], {
        assetId,
        divisionId: division.id,
      });

    const within = await order('6000');
    expect(within.status).toBe('approved');
    const over = await order('4000.01');
    expect(over).toMatchObject({ status: 'pending', approvals: [{ users: [{ id: signer.id }] }] });
    expect(await signer.call(commitments.ofOrder, over)).toMatchObject({
      isOver: true,
      lines: [{ remaining: '4000.00', after: '-0.01' }],
    });
    expect((await order('10')).status).toBe('pending');

    const amended = await admin.call(purchaseOrders.amend, {
      id: within.id,
      lines: [{ id: within.lines[0].id, unitPrice: '6500' }],
    });
    expect(amended.status).toBe('pending');
  });
}

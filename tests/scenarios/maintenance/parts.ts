import { issueReturns, notifications, stockIssues, workOrders } from '@fairlead/contracts';
import { eventually } from '@fairlead/testing';
import { admin, costOf, fitter, needing, shop } from './set-up';

const inbox = async (member) => (await member.call(notifications.list, {})).items.map(({ title }) => title);

describe('a work order with parts', () => {
  test('reserves its parts, issues them at cost, returns the unused, and counts each cost once', async () => {
    const { place, order, using } = await needing('4', '5');
    expect(await admin.stockOf(place)).toMatchObject({ onHand: '5', reserved: '4' });
    await expect(admin.issues(place, '2')).rejects.toMatchObject({ code: 'insufficient-stock' });

    expect(await fitter.call(workOrders.issueParts, { id: order.id })).toMatchObject({ partsCost: '100.00' });
    await fitter.call(workOrders.issueParts, using('4'));
    const costs = { labour: [{ hours: '1.5', rate: '40' }], outsideCosts: [{ description: 'Crane', amount: '200' }] };
    expect(await fitter.call(workOrders.complete, { ...using('3'), ...costs })).toMatchObject({
      status: 'completed',
      cost: '335.00',
    });

    expect(await admin.stockOf(place)).toMatchObject({ onHand: '2', reserved: '0', value: '50.00' });
    const total = { labour: '60.00', outside: '200.00', parts: '75.00', services: '0.00', total: '335.00' };
    await eventually(async () => expect(await costOf(order)).toEqual(total));

    const [{ id: stockIssueId }] = (await admin.call(stockIssues.list, { workOrderId: order.id })).items;
    const [line] = (await admin.call(stockIssues.get, { id: stockIssueId })).lines;
    await admin.call(issueReturns.post, { stockIssueId, lines: [{ issueLineId: line.id, quantity: '1' }] });
    await eventually(async () =>
      expect(await admin.call(workOrders.get, { id: order.id })).toMatchObject({ partsCost: '50.00' }),
    );
  });

  test('that is short is refused its parts, gets them as they come free, and frees them when cancelled', async () => {
    const { place, order: first } = await needing('2', '3');
    const parts = [{ itemId: place.item.id, quantity: '3' }];
    const draft = {
      assetId: first.assetId,
      title: 'Second',
      assigneeId: fitter.id,
      warehouseId: place.warehouse.id,
      parts,
    };
    const second = await shop.withPartsSettled(await admin.call(workOrders.create, draft));
    expect(second).toMatchObject({ short: true, parts: [{ reservedQuantity: '1', shortQuantity: '2' }] });

    await expect(fitter.call(workOrders.complete, { id: second.id })).rejects.toMatchObject({
      code: 'insufficient-stock',
    });
    expect(await shop.withPartsSettled(second)).toMatchObject({ status: 'open', parts: [{ reservedQuantity: '1' }] });

    await fitter.call(workOrders.cancel, { id: first.id, reason: 'Not needed' });
    await eventually(async () => expect(await inbox(fitter)).toContain(`The parts for ${second.number} have arrived`));
    expect(await admin.stockOf(place)).toMatchObject({ onHand: '3', reserved: '3' });
  });
});

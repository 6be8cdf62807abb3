import { assetPrintouts, assets, assetStanding, meters, pmSchedules, sites, workOrders } from '@fairlead/contracts';
import { textOfPdf } from '@fairlead/testing';
import { admin, given, lifetimeOf, refusal, shop } from './set-up';

describe('the register', () => {
  test('a tree takes its site and division from its top, and carries its records to another division', async () => {
    const [north, south] = [await given.division(), await given.division()];
    const site = await admin.call(sites.create, { code: 'QUAY', name: 'North quay', divisionId: north.id });
    const crane = await shop.asset({ siteId: site.id });
    const motor = await shop.asset({ parentId: crane.id });
    const meter = await shop.hourMeter({ assetId: motor.id });
    const defect = await admin.call(workOrders.reportDefect, { assetId: motor.id, title: 'Noisy bearing' });
    const northerner = await given.member('maintainer', [north.id]);
    expect(motor).toMatchObject({ kind: 'component', siteName: 'North quay', divisionId: north.id });
    expect(await northerner.call(assets.get, crane)).toMatchObject({ componentCount: 1, openWorkCount: 1 });

    await admin.call(assets.update, { id: crane.id, divisionId: south.id });

    for (const [operation, record] of [
      [assets.get, motor],
      [meters.get, meter],
      [workOrders.get, defect],
    ]) {
      await expect(northerner.call(operation, { id: record.id })).rejects.toMatchObject({ status: 404 });
    }
    for (const list of [assets.list, meters.list, workOrders.list])
      expect((await northerner.call(list, {})).items).toEqual([]);
    await expect(northerner.call(meters.read, { id: meter.id, value: '1' })).rejects.toMatchObject({ status: 404 });
    await expect(admin.call(assets.update, { id: crane.id, parentId: motor.id })).rejects.toMatchObject(
      refusal('circular-parent'),
    );
  });

  test("a moved component keeps its history and its hours, and follows its new parent's meter", async () => {
    const [port, starboard] = [await shop.hourMeter(), await shop.hourMeter()];
    await shop.reads(port, '1000', 500);
    await shop.reads(starboard, '7000', 500);
    const turbo = await shop.asset({ parentId: port.assetId });
    const own = await shop.hourMeter({ assetId: turbo.id, followsMeterId: port.id, usedBefore: '200' });
    await admin.call(workOrders.create, {
      assetId: turbo.id,
      title: 'Clean',
      outsideCosts: [{ description: 'Yard', amount: '80' }],
    });
    await shop.reads(port, '1100', 300);

    await admin.call(assets.update, { id: turbo.id, parentId: null });
    await shop.reads(port, '1150', 100);
    expect(await lifetimeOf(own)).toBe('300');

    await admin.call(assets.update, { id: turbo.id, parentId: starboard.assetId });
    await shop.reads(starboard, '7040');
    expect(await lifetimeOf(own)).toBe('340');
    expect((await admin.call(assetStanding.figures, { id: turbo.id })).cost.total).toBe('80.00');
    await expect(shop.reads(own, '400')).rejects.toMatchObject(refusal('follows-parent'));
  });

  test('retiring an asset ends the schedules of all that is under it', async () => {
    const winch = await shop.asset();
    const meter = await shop.hourMeter({ assetId: (await shop.asset({ parentId: winch.id })).id });
    const service = await shop.service(meter, '100');
    const order = await admin.call(pmSchedules.raise, { id: service.id });

    await admin.call(assets.retire, { id: winch.id, reason: 'Sold' });

    expect(await admin.call(pmSchedules.get, { id: service.id })).toMatchObject({ state: 'ended', workOrderId: null });
    expect(await admin.call(workOrders.get, { id: order.id })).toMatchObject({ status: 'cancelled' });
    await expect(admin.call(pmSchedules.resume, { id: service.id })).rejects.toMatchObject(refusal('retired-asset'));
  });

  test('those who can be given work are listed page by page, in either order', async () => {
    await Promise.all([given.member('maintainer'), given.member('maintainer')]);
    const namesOf = async (paging) => (await admin.all(assets.people, paging)).map(({ name }) => name);
    const everyone = await namesOf({});

    const first = await admin.call(assets.people, { limit: 1 });
    const second = await admin.call(assets.people, { limit: 1, cursor: first.nextCursor });
    expect([...first.items, ...second.items].map(({ name }) => name)).toEqual(everyone.slice(0, 2));
    expect(await namesOf({ sort: '-name' })).toEqual(everyone.toReversed());
  });

  test('labels are printed for an asset and its components', async () => {
    const pump = await shop.asset({ name: 'Αντλία' });
    const seal = await shop.asset({ parentId: pump.id, serial: 'SN-0042' });
    const pdf = await admin.send(assetPrintouts.labels, { id: pump.id });

    expect(await textOfPdf(await pdf.arrayBuffer())).toContain(`${pump.code} Αντλία ${seal.code} ${seal.name} SN-0042`);
  });
});

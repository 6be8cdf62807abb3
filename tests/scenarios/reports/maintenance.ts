import {
  assets,
  assetStanding,
  complianceReports,
  fitnessCertificates,
  insurancePolicies,
  maintenanceReports,
  stockIssues,
  workOrders,
} from '@fairlead/contracts';
import { eventually, inDays } from '@fairlead/testing';
import { column, expectToAddUp } from './reading';

const { compliance, cost, downtime } = maintenanceReports;

export function maintenanceStories(office) {
  test("compliance, cost and downtime agree with the vessel's own figures, and her master sees hers alone", async () => {
    const { given, admin, sea, shop } = office;
    const { assetId: tugId, name } = await sea.vessel();
    const [engine, crane] = [await shop.asset({ parentId: tugId }), await shop.asset()];
    const raise = (terms) => admin.call(workOrders.create, { assetId: engine.id, title: 'Service', ...terms });
    const done = async (terms, record) => admin.call(workOrders.complete, { id: (await raise(terms)).id, ...record });

    await done({ kind: 'preventive', dueOn: inDays(3) }, { labour: [{ hours: '3', rate: '55' }], downtimeHours: '2' });
    await done({ kind: 'inspection', dueOn: inDays(-3) }, { outsideCosts: [{ description: 'Lab', amount: '400' }] });
    await raise({ kind: 'preventive', dueOn: inDays(-1) });
    await raise({ kind: 'preventive', dueOn: inDays(30) });
    await done({}, { downtimeHours: '9.5', failureCause: 'wear' });
    await done({}, { downtimeHours: '2.5' });
    await done({ assetId: crane.id }, { labour: [{ hours: '1', rate: '70' }], downtimeHours: '1' });
    const place = await given.place();
    await admin.opens(place, '10', '12.50');
    const lines = [{ itemId: place.item.id, quantity: '2' }];
    await admin.call(stockIssues.post, { warehouseId: place.warehouse.id, assetId: engine.id, lines });

    const master = await given.member('master', [], [tugId]);
    await eventually(async () => {
      expect((await master.call(cost, {})).items).toMatchObject([
        { name, labour: '165.00', outside: '400.00', parts: '25.00', services: '0.00', cost: '590.00' },
      ]);
    });
    const planned = { due: 3, onTime: 1, late: 1, skipped: 0, overdue: 1, compliance: '33.3' };
    expect((await master.call(compliance, {})).totals).toEqual(planned);
    const stoppages = { failures: 2, repairHours: '6', plannedHours: '2', failureHours: '12', hours: '14' };
    expect((await master.call(downtime, {})).totals).toEqual(stoppages);
    expect(await admin.call(assetStanding.figures, { id: tugId })).toMatchObject({
      cost: { total: '590.00' },
      reliability: { due: 3, compliance: '33.3', failures: 2, downtimeHours: '14', mttrHours: '6' },
    });

    expect(column(await admin.call(cost, {}), 'cost')).toEqual({ [name]: '590.00', 'No vessel': '70.00' });
    expect(column(await master.call(downtime, { by: 'cause' }), 'hours')).toEqual({
      Wear: '9.5',
      'No cause recorded': '4.5',
    });
    await expectToAddUp(admin, cost, {}, 'cost');
    await expectToAddUp(admin, compliance, {}, 'due');
    await expectToAddUp(admin, downtime, {}, 'hours');
  });

  test('policies, ship certificates and fitness certificates stand in one list, the first to end first', async () => {
    const { given, admin, sea, shop } = office;
    const tug = await sea.vessel();
    await sea.insure(tug, inDays(20));
    await sea.certificate(tug, 'REGISTRY', { neverExpires: true });
    await sea.certificate(await sea.vessel(), 'PORT', { expiresOn: inDays(-9) });
    const [winch, sold] = [await shop.asset({ parentId: tug.assetId }), await shop.asset({ parentId: tug.assetId })];
    for (const { id: assetId } of [winch, sold]) {
      const loadTest = { assetId, type: 'Load test', issuedOn: inDays(-370), expiresOn: inDays(-5) };
      await admin.call(fitnessCertificates.create, loadTest);
    }
    await admin.call(assets.retire, { id: sold.id, reason: 'Sold' });

    const master = await given.member('master', [], [tug.assetId]);
    expect(await master.call(complianceReports.cover, {})).toMatchObject({
      items: [
        { name: 'Load test', kind: 'fitness-certificate', covers: winch.name, status: 'expired' },
        { name: 'Hull and machinery', kind: 'insurance', expiresOn: inDays(20), status: 'expiring' },
        { name: 'Certificate of registry', kind: 'ship-certificate', expiresOn: null, status: 'valid' },
      ],
      totals: { documents: 3, valid: 1, expiring: 1, lapsed: 1 },
    });
    expect((await admin.call(complianceReports.cover, { standing: 'lapsed' })).total).toBe(2);
    await expectToAddUp(admin, complianceReports.cover, {}, 'documents');
  });

  test("a premium is spread over its policy's days and assets, and a claim counts on its date", async () => {
    const { admin, sea, shop } = office;
    const [tug, shed] = [await sea.vessel(), await shop.asset()];
    const { id } = await admin.call(insurancePolicies.create, {
      ...{ number: 'FLEET-23', insurer: 'Mutual', kind: 'liability', premium: '73000' },
      ...{ startsOn: '2023-01-01', endsOn: '2023-12-31', assetIds: [tug.assetId, shed.id] },
    });
    const claim = { date: '2023-03-09', description: 'Fender', claimed: '900', paid: '650', status: 'settled' };
    await admin.call(insurancePolicies.claim, { id, assetId: tug.assetId, ...claim });

    const report = (from, to) => admin.call(complianceReports.insuranceCost, { q: 'FLEET-23', from, to });
    expect((await report()).totals).toEqual({ premium: '73000.00', claims: 1, claimed: '900.00', paid: '650.00' });
    const february = await report('2023-02-01', '2023-02-28');
    expect(column(february, 'premium')).toEqual({ [tug.name]: '2800.00', 'No vessel': '2800.00' });
    expect(february.totals.claims).toBe(0);
  });

  test("crew compliance counts the certificate matrix's mandatory cells on the day asked for", async () => {
    const { given, admin, sea } = office;
    const division = await given.division();
    const [tug, own] = [await sea.vessel(), { divisionId: division.id }];
    await sea.trip(await sea.qualified('MASTER'), tug, [inDays(-1), inDays(9)]);
    const deckhand = await sea.qualified('AB', ['MEDICAL', 'BST'], own);
    await sea.document(deckhand, 'MEDICAL', { issuedOn: inDays(-700), printedExpiry: inDays(30) });

    expect((await admin.call(complianceReports.crew, {})).items).toMatchObject([
      { name: 'Ashore', people: 1, peopleShort: 1, required: 2, expiring: 1, lapsed: 1, compliance: '50' },
      { id: tug.id, people: 1, peopleShort: 0, required: 3, valid: 3, compliance: '100' },
    ]);
    const gaps = { by: 'document', standing: 'lapsed', sort: 'state', asOf: inDays(31) };
    expect((await admin.call(complianceReports.crew, gaps)).items).toMatchObject([
      { name: deckhand.name, typeName: 'Medical certificate', state: 'expired' },
      { name: deckhand.name, typeName: 'Basic safety training', state: 'missing' },
    ]);
    const master = await given.member('master', [], [tug.assetId]);
    expect((await master.call(complianceReports.crew, {})).totals).toMatchObject({ people: 1, required: 3 });
    const stranger = await given.member('crewing', [(await given.division()).id]);
    expect((await stranger.call(complianceReports.crew, { crewId: deckhand.id })).total).toBe(0);
    await expectToAddUp(admin, complianceReports.crew, {}, 'required');
  });
}

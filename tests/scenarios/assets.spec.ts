import {
  assetCategories,
  assetImport,
  assetPrintouts,
  assets,
  assetStanding,
  expiries,
  fitnessCertificates,
  insurancePolicies,
  meterImport,
  meters,
  pmScheduleImport,
  pmSchedules,
  siteImport,
  sites,
  workOrders,
} from '@fairlead/contracts';
import { Company, eventually, hoursAgo, inDays, type Member, textOfPdf, Workshop } from '@fairlead/testing';

let given: Company;
let shop: Workshop;
let admin: Member;

beforeAll(async () => {
  given = await Company.open();
  ({ admin } = given);
  shop = new Workshop(given);
});
afterAll(() => given.close());

const lifetimeOf = async ({ id }) => (await admin.call(meters.get, { id })).lifetime;
const refusal = (code) => ({ status: 422, code });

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

  test('labels are printed for an asset and its components', async () => {
    const pump = await shop.asset({ name: 'Αντλία' });
    const seal = await shop.asset({ parentId: pump.id, serial: 'SN-0042' });
    const pdf = await admin.send(assetPrintouts.labels, { id: pump.id });

    expect(await textOfPdf(await pdf.arrayBuffer())).toContain(`${pump.code} Αντλία ${seal.code} ${seal.name} SN-0042`);
  });
});

describe('a meter', () => {
  test('runs on through a rollover', async () => {
    const meter = await shop.hourMeter({ digits: 5 });
    await shop.reads(meter, '99990', 30);

    expect(await shop.reads(meter, '14')).toMatchObject({ value: '14', lifetime: '100014' });
    expect(await admin.call(meters.get, { id: meter.id })).toMatchObject({ dial: '14', dailyRate: '19.2' });
  });

  test('that ended at 12,480 and whose replacement shows 35 has run 12,515', async () => {
    const meter = await shop.hourMeter();
    await shop.reads(meter, '12400', 200);
    await expect(shop.reads(meter, '35')).rejects.toMatchObject(refusal('reading-fell'));

    await admin.call(meters.replace, { id: meter.id, finalValue: '12480', at: hoursAgo(48) });
    expect(await shop.reads(meter, '35')).toMatchObject({ lifetime: '12515' });
  });

  test('gains no more than the time that passed, and a back-dated reading must fit both neighbours', async () => {
    const meter = await shop.hourMeter();
    await shop.reads(meter, '5000', 24);
    await expect(shop.reads(meter, '5030')).rejects.toMatchObject(refusal('reading-too-fast'));
    await shop.reads(meter, '5020');

    await expect(shop.reads(meter, '5002', 12)).rejects.toMatchObject(refusal('reading-too-fast'));
    await expect(shop.reads(meter, '5021', 2)).rejects.toMatchObject(refusal('reading-fell'));
    await expect(shop.reads(meter, '5021', -2)).rejects.toMatchObject(refusal('future-date'));
    expect(await shop.reads(meter, '5010', 12)).toMatchObject({ lifetime: '5010' });
    expect(await lifetimeOf(meter)).toBe('5020');
  });

  test('is put right by correcting or striking out a reading', async () => {
    const meter = await shop.hourMeter();
    await shop.reads(meter, '100', 900);
    const wrong = await shop.reads(meter, '810', 100);
    const correct = (value) => admin.call(meters.correct, { id: meter.id, readingId: wrong.id, value, reason: 'Typo' });

    await expect(correct('80')).rejects.toMatchObject(refusal('reading-fell'));
    expect(await correct('180')).toMatchObject({ lifetime: '180' });
    expect(await admin.call(meters.discard, { id: meter.id, readingId: wrong.id })).toMatchObject({ lifetime: '100' });
  });

  test('whose replacement is corrected moves every total after it', async () => {
    const meter = await shop.hourMeter();
    await shop.reads(meter, '12400', 200);
    await admin.call(meters.replace, { id: meter.id, finalValue: '12408', at: hoursAgo(48) });
    await shop.reads(meter, '35');
    const [, { id: readingId }] = (await admin.call(meters.readings, { id: meter.id })).items;

    const correction = { id: meter.id, readingId, value: '0', finalValue: '12480', reason: 'Typo' };
    expect(await admin.call(meters.correct, correction)).toMatchObject({ lifetime: '12515' });
  });
});

describe('imports', () => {
  const exported = async (path) => (await admin.fetch(`${path}&format=csv`)).text();

  test('bring in sites, assets, meters and schedules, and their exports come back unchanged', async () => {
    await admin.import(siteImport, 'Code,Name\nYARD,The yard');
    const register =
      'Code;Name;Parent;Site;Criticality;Purchase cost\nTUG-ME;Main engine;tug;;Critical;\nTUG;Tug;;yard;;1200,50';
    expect(await admin.import(assetImport, register)).toMatchObject({ created: 2 });
    await admin.import(meterImport, `Asset,Name,Unit,Reading,Read on\nTUG-ME,Hours,h,1200,${inDays(-3)}`);
    await admin.import(
      pmScheduleImport,
      'Asset,Title,Mode,Every,Period,Meter,Meter interval,Last done reading,Checklist\nTUG-ME,Oil,Floating,6,Months,hours,500,900,Drain | Fill',
    );

    const [tug, engine] = (await admin.call(assets.list, { q: 'TUG' })).items;
    const [{ id }] = (await admin.call(pmSchedules.list, { withinId: tug.id })).items;
    const schedule = await admin.call(pmSchedules.get, { id });
    expect(tug.purchaseCost).toBe('1200.50');
    expect(engine).toMatchObject({ parentId: tug.id, siteName: 'The yard', criticality: 'critical' });
    expect(schedule).toMatchObject({
      nextDueReading: '1400',
      meterLifetime: '1200',
      checklist: [{ text: 'Drain' }, { text: 'Fill' }],
    });

    for (const kind of [assetImport, meterImport, pmScheduleImport]) {
      expect(await admin.import(kind, await exported(`/${kind.name}?withinId=${tug.id}`))).toMatchObject({
        created: 0,
      });
    }
    expect((await admin.call(assets.list, { q: 'TUG' })).items).toEqual([tug, engine]);
    expect(await admin.call(pmSchedules.get, { id })).toEqual(schedule);
  });

  test('name each wrong row, and keep nothing', async () => {
    await expect(
      admin.import(assetImport, 'Code,Name,Parent\nX1,One,X2\nX2,Two,X1\nX3,Three,X9'),
    ).rejects.toMatchObject({
      errors: [
        { row: 3, column: 'Parent' },
        { row: 4, column: 'Parent' },
      ],
    });
    expect((await admin.call(assets.list, { code: 'X1' })).items).toEqual([]);
  });
});

describe('cover', () => {
  const findings = async ({ id }, to = undefined) =>
    (await admin.call(assetStanding.findings, { id, to })).findings.map(({ code }) => code);
  const calendar = async (kind) => (await admin.call(expiries.list, { kind })).items.map(({ recordId }) => recordId);
  const gapsOf = async ({ id }) =>
    (await admin.call(insurancePolicies.gaps, {})).items.find((asset) => asset.id === id);

  test('a policy covers all that is under its assets, and a late renewal leaves a gap', async () => {
    const [tug, barge] = [await shop.asset({ kind: 'vessel' }), await shop.asset({ kind: 'vessel' })];
    const engine = await shop.asset({ parentId: tug.id, criticality: 'critical' });
    expect(await gapsOf(engine)).toMatchObject({ uninsured: true });

    const terms = { number: 'HM-1', insurer: 'Mutual', kind: 'hull-and-machinery', premium: '9000' };
    const policy = await admin.call(insurancePolicies.create, {
      ...terms,
      startsOn: inDays(-300),
      endsOn: inDays(30),
      assetIds: [tug.id, barge.id],
    });
    await eventually(async () => expect(await calendar('insurance')).toEqual([policy.id]));
    const renewal = await admin.call(insurancePolicies.renew, { id: policy.id, startsOn: inDays(35), premium: '9500' });

    expect(renewal).toMatchObject({ insurer: 'Mutual', premium: '9500.00', status: 'upcoming', assets: policy.assets });
    expect(await admin.call(insurancePolicies.get, { id: policy.id })).toMatchObject({
      premium: '9000.00',
      status: 'renewed',
    });
    expect(await gapsOf(engine)).toMatchObject({ uninsured: false, gaps: [{ from: inDays(31), to: inDays(34) }] });
    expect([await findings(tug), await findings(tug, inDays(60))]).toEqual([[], ['uninsured']]);
    await eventually(async () => expect(await calendar('insurance')).toEqual([renewal.id]));

    const claim = { id: policy.id, assetId: engine.id, description: 'Seized', claimed: '40000' };
    await expect(admin.call(insurancePolicies.claim, { ...claim, date: inDays(-301) })).rejects.toMatchObject(
      refusal('outside-cover'),
    );
    expect((await admin.call(insurancePolicies.claim, { ...claim, date: inDays(-2) })).claims).toMatchObject([
      { claimed: '40000.00', status: 'open' },
    ]);
  });

  test('a required certificate shows as missing, then as expired, until it is renewed', async () => {
    const category = await admin.call(assetCategories.create, {
      code: 'LIFT',
      name: 'Lifting gear',
      requiredCertificates: ['Load test'],
    });
    const crane = await shop.asset({ categoryId: category.id });
    const missing = async () => (await admin.call(fitnessCertificates.missing, { withinId: crane.id })).items;
    expect(await missing()).toMatchObject([{ assetId: crane.id, type: 'Load test' }]);
    expect(await findings(crane)).toEqual(['fitness-certificate-missing']);

    const old = await admin.call(fitnessCertificates.create, {
      assetId: crane.id,
      type: 'load TEST',
      issuedOn: inDays(-366),
      expiresOn: inDays(-1),
    });
    expect([old.status, await missing(), await findings(crane)]).toEqual([
      'expired',
      [],
      ['fitness-certificate-expired'],
    ]);

    const renewed = await admin.call(fitnessCertificates.renew, {
      id: old.id,
      issuedOn: inDays(0),
      expiresOn: inDays(365),
    });
    expect(await findings(crane)).toEqual([]);
    await eventually(async () => expect(await calendar('fitness-certificate')).toEqual([renewed.id]));
  });
});

import {
  assets,
  compliance,
  fitnessCertificates,
  pages,
  readiness,
  requirements,
  shipCertificateTypes,
  vessels,
  workOrders,
} from '@fairlead/contracts';
import { type Port, printed, travelTo } from './port';

export function readinessStories(port: Port) {
  beforeAll(() => travelTo(port, '2031-03-01T09:00:00Z'));
  const MARCH: [string, string] = ['2031-03-01', '2031-03-28'];
  const inMarch = ({ id }) => port.given.admin.call(readiness.ofVessel, { id, from: MARCH[0], to: MARCH[1] });
  const reasonsOf = async (vessel) =>
    (await inMarch(vessel)).reasons.map(({ code, from, to }) => `${code} ${from.slice(8)}-${to.slice(8)}`);

  test('what has not been entered is a reason, never a pass', async () => {
    const { given, sea } = port;
    const vessel = await sea.vessel({ type: 'dredger' });
    expect(await inMarch(vessel)).toMatchObject({
      ready: false,
      reasons: [
        { code: 'no-certificates', page: pages.newShipCertificate(vessel.id) },
        { code: 'no-manning-table', page: pages.manning(vessel.id) },
        { code: 'uninsured' },
      ],
    });
    await given.admin.call(shipCertificateTypes.update, { id: await sea.shipType('SMC'), requiredOf: ['dredger'] });
    expect((await inMarch(vessel)).reasons[0].message).toBe(
      'Safety management certificate is required, and she has none.',
    );
  });

  test('manning is checked on each day, and people are matched to posts however they were entered', async () => {
    const { sea } = port;
    const vessel = await sea.soundVessel(['MATE', 'MASTER']);
    await sea.trip(await sea.qualified('MASTER'), vessel, MARCH, { rankId: await sea.rank('MATE') });
    await sea.trip(await sea.qualified('MATE'), vessel, ['2031-03-01', '2031-03-14']);
    await sea.trip(await sea.qualified('MATE'), vessel, ['2031-03-18', '2031-03-28']);
    expect(await reasonsOf(vessel)).toEqual(['manning-short 15-17']);

    await sea.trip(await sea.qualified('MASTER'), vessel, ['2031-03-15', '2031-03-17']);
    expect(await inMarch(vessel)).toMatchObject({ ready: true, reasons: [], warnings: [] });
  });

  test("a post's certificate, a flag and a number aboard are each checked, and an advisory rule only warns", async () => {
    const { given, sea } = port;
    const vessel = await sea.soundVessel(['MASTER'], { flag: 'Malta' });
    const { id: vesselId } = vessel;
    const master = await sea.qualified('MASTER', ['PASSPORT']);
    await sea.trip(master, vessel, MARCH);
    await sea.document(master, 'GMDSS', { printedExpiry: '2031-03-20' });
    await sea.document(master, 'PSCRB', { printedExpiry: '2031-03-24' });
    await sea.document(master, 'FLAG', { flag: 'Panama' });
    const posts = [{ rankId: master.rankId, certificateTypeId: await sea.type('GMDSS') }];
    await given.admin.call(vessels.setManning, { id: vesselId, posts });
    await given.admin.call(requirements.create, { vesselId, typeId: await sea.type('PSCRB'), atLeast: 1 });
    await given.admin.call(requirements.create, { vesselId, typeId: await sea.type('FLAG'), rankIds: [master.rankId] });
    expect(await reasonsOf(vessel)).toEqual(['document-missing 01-28', 'manning-short 21-28', 'too-few-holders 25-28']);

    await sea.document(master, 'FLAG', { flag: 'malta' });
    expect(await given.admin.call(readiness.ofVessel, { id: vesselId })).toMatchObject({
      ready: true,
      warnings: [{ code: 'document-missing', message: expect.stringContaining('no Passport') }],
    });
  });

  test('insurance, fitness and critical maintenance count, on the board, the hub and the inspection pack', async () => {
    const { given, sea } = port;
    const { admin } = given;
    const vessel = await sea.vessel({ name: 'Shearwater', imo: '9176187' });
    await sea.insure(vessel, '2031-03-25');
    await sea.certificate(vessel, 'OPERATING', { issuedOn: '2030-04-30' });
    await admin.call(vessels.setManning, { id: vessel.id, posts: [{ rankId: await sea.rank('MASTER') }] });
    const master = await sea.qualified('MASTER');
    await sea.trip(master, vessel, ['2031-03-01', '2031-08-01'], { status: 'signed-on' });
    const davit = { code: 'DAVIT', name: 'Davit', parentId: vessel.assetId, criticality: 'critical' } as const;
    const { id: assetId } = await admin.call(assets.create, davit);
    await admin.call(fitnessCertificates.create, {
      assetId,
      type: 'Load test',
      issuedOn: '2030-03-20',
      expiresOn: '2031-03-19',
    });
    await admin.call(workOrders.create, { assetId, title: 'Renew the falls', dueOn: '2031-03-09' });
    expect(await reasonsOf(vessel)).toEqual([
      'critical-maintenance-overdue 10-28',
      'fitness-certificate-expired 20-28',
      'uninsured 26-28',
    ]);

    expect(await admin.call(readiness.board, { q: 'Shearwater' })).toMatchObject({
      to: '2031-05-29',
      items: [{ ready: false, reasonCount: 4, notReady: [{ from: '2031-03-10', to: '2031-05-29' }] }],
    });
    const found = async (filters) => (await admin.call(compliance.findings, filters)).items.map(({ code }) => code);
    expect(await found({ q: 'Davit', state: 'expiring' })).toEqual([
      'critical-maintenance-overdue',
      'fitness-certificate-expired',
    ]);
    expect(await found({ q: 'Shearwater', area: 'vessel' })).toEqual(['certificate-expired']);
    const ashore = await sea.qualified('COOK', ['MEDICAL'], { lastName: 'Lapsed' });
    await sea.document(ashore, 'MEDICAL', { printedExpiry: '2031-02-01' });
    expect(await found({ q: 'Lapsed', state: 'expired' })).toEqual(['document-expired']);

    const pack = await printed(admin, compliance.inspectionPack, { id: vessel.id });
    for (const part of ['9176187', 'Ready to sail', 'Operating licence 30 Apr 2030 30 Apr 2031', master.name]) {
      expect(pack).toContain(part);
    }
  });

  test('with the assets service down she is not ready, and the answer says why', async () => {
    const { given, sea } = port;
    const vessel = await sea.soundVessel();
    expect(await reasonsOf(vessel)).toEqual([]);
    const process = given.product.processOf('assets');
    await process.stop('SIGKILL');
    try {
      expect(await inMarch(vessel)).toMatchObject({ ready: false, reasons: [{ code: 'not-checked' }] });
      expect((await given.admin.call(compliance.findings, {})).counts['not-checked']).toBe(1);
    } finally {
      await process.startAgain();
    }
  });
}

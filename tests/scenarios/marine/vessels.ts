import {
  assets,
  expiries,
  meters,
  readiness,
  shipCertificateImport,
  shipCertificates,
  vesselImport,
  vessels,
} from '@fairlead/contracts';
import { eventually } from '@fairlead/testing';
import { type Port, refusal, travelTo } from './port';

export function vesselStories(port: Port) {
  beforeAll(() => travelTo(port, '2030-08-10T09:00:00Z'));
  const assetsCoded = async (code) => (await port.given.admin.call(assets.list, { code })).items;

  test('an IMO number may have its prefix, must have its check digit, and is unique', async () => {
    const { sea } = port;
    expect(await sea.vessel({ imo: 'IMO 8814275' })).toMatchObject({ imo: '8814275' });
    expect(await refusal(sea.vessel({ code: 'TWIN', imo: '8814275' }))).toBe('409 duplicate-imo');
    expect(await assetsCoded('TWIN')).toEqual([]);
    for (const imo of ['8814274', '0000000', '881427']) {
      await expect(sea.vessel({ imo })).rejects.toMatchObject({ errors: [{ path: 'imo' }] });
    }
  });

  test('a vessel is an asset at once, and a new name or division on either side reaches the other', async () => {
    const { given, sea } = port;
    const { id, assetId } = await sea.vessel({ name: 'Petrel' });
    await given.admin.call(meters.create, { assetId, name: 'Main engine', unit: 'h' });
    const { id: certificateId } = await sea.certificate({ id } as never, 'PORT', {});

    await given.admin.call(vessels.update, { id, name: 'Storm Petrel' });
    await eventually(async () =>
      expect(await given.admin.call(assets.get, { id: assetId })).toMatchObject({
        kind: 'vessel',
        name: 'Storm Petrel',
      }),
    );

    const division = await given.division();
    const crewing = await given.member('crewing', [division.id]);
    expect(await refusal(crewing.call(shipCertificates.get, { id: certificateId }))).toBe('404 not-found');
    await given.admin.call(assets.update, { id: assetId, divisionId: division.id });
    await eventually(() => crewing.call(shipCertificates.get, { id: certificateId }));
    expect((await crewing.call(vessels.list, {})).items).toMatchObject([{ id, name: 'Storm Petrel' }]);

    await given.admin.call(assets.retire, { id: assetId });
    await eventually(async () => expect(await crewing.call(vessels.get, { id })).toMatchObject({ active: false }));
  });

  test('an attempt that failed after the asset was made is finished by the next, with no second asset', async () => {
    const { admin, product } = port.given;
    const create = () => admin.call(vessels.create, { code: 'HALF', name: 'Half made' }, 'one key');
    await product.sql(`ALTER TABLE marine.vessels ADD CONSTRAINT failing CHECK (code <> 'HALF')`);
    expect(await refusal(create())).toBe('500 internal-error');
    await product.sql('ALTER TABLE marine.vessels DROP CONSTRAINT failing');

    const [first, repeated] = [await create(), await create()];
    expect(repeated).toEqual(first);
    expect(await assetsCoded('HALF')).toMatchObject([{ id: first.assetId }]);
  });

  test('imported vessels get their assets, and a refused or trial file leaves none', async () => {
    const { admin } = port.given;
    await admin.call(assets.create, { code: 'CRANE', name: 'Quay crane' });
    const known = await admin.call(assets.create, { code: 'I2', name: 'Skua', kind: 'vessel' });
    const file = 'Code,Name,Type,IMO,GT,Built\nI1,Fulmar,Supply vessel,IMO 9074729,2150,2009.0\nI2,Skua,Tug,,,\n';

    await expect(admin.import(vesselImport, `${file}I3,Tern,Tug,9074729,,\nCRANE,Auk,Tug,,,`)).rejects.toMatchObject({
      errors: [
        { row: 4, column: 'IMO' },
        { row: 5, column: 'Code' },
      ],
    });
    await admin.import(vesselImport, file.replace('I1', 'TRIAL'), { dryRun: true });
    expect(await admin.import(vesselImport, file)).toMatchObject({ created: 2 });

    const [fulmar] = (await admin.call(vessels.list, { code: 'I1' })).items;
    expect(fulmar).toMatchObject({ type: 'supply-vessel', imo: '9074729', grossTonnage: '2150', yearBuilt: 2009 });
    await eventually(async () =>
      expect(await assetsCoded('I1')).toMatchObject([{ id: fulmar.assetId, kind: 'vessel' }]),
    );
    expect(await admin.call(vessels.ofAsset, { id: known.id })).toMatchObject({ code: 'I2' });
    expect(await assetsCoded('TRIAL')).toEqual([]);
  });

  test('a missed window and a late renewal each leave her uncertified, for just those days', async () => {
    const { given, sea } = port;
    const vessel = await sea.soundVessel();
    const { id } = await sea.certificate(vessel, 'LOADLINE', { issuedOn: '2025-06-16', expiresOn: '2030-06-15' });
    for (const date of ['2026-03-15', '2027-09-15', '2028-06-01', '2029-10-01']) {
      await given.admin.call(shipCertificates.recordSurvey, { id, date });
    }
    const renewed = await given.admin.call(shipCertificates.renew, { id, issuedOn: '2030-08-01' });
    expect(renewed).toMatchObject({ expiresOn: '2035-06-15', status: 'valid' });

    const range = { id: vessel.id, from: '2025-06-16', to: '2031-09-30' };
    expect((await given.admin.call(readiness.ofVessel, range)).reasons).toMatchObject([
      { code: 'survey-missed', from: '2029-09-16', to: '2029-09-30' },
      { code: 'certificate-expired', from: '2030-06-16', to: '2030-07-31' },
      { code: 'survey-due', from: '2031-09-16', to: '2031-09-30' },
    ]);
    await eventually(async () => {
      const { items } = await given.admin.call(expiries.list, { q: vessel.name, kind: 'survey' });
      expect(items.map(({ opensOn }) => opensOn)).toEqual(['2031-03-15', '2032-03-15', '2033-03-15', '2034-03-15']);
    });
  });

  test('certificates are imported with their surveys, each port has its own licence, and an export imports again', async () => {
    const { given, sea } = port;
    const { id: vesselId, code } = await sea.vessel();
    const file = [
      'Vessel,Type,Place,Issued on,Expires on,Annual surveys,Intermediate survey',
      `${code},class,,2027-06-16,2032-06-15,"2028-06-01, 2029-06-01",2030-06-01`,
      `${code},PORT,Aberdeen,2029-08-01,,,`,
      `${code},PORT,Leith,2030-02-01,,,`,
    ];
    expect(await given.admin.import(shipCertificateImport, file.join('\n'))).toMatchObject({ created: 3 });
    const held = await given.admin.call(shipCertificates.list, { vesselId });
    expect(held.items).toMatchObject([
      { title: 'Port licence for Aberdeen', expiresOn: '2030-08-01', status: 'expired' },
      { title: 'Port licence for Leith', expiresOn: '2031-02-01', status: 'valid' },
      { typeCode: 'CLASS', status: 'valid', intermediateSurvey: '2030-06-01' },
    ]);

    const exported = await (await given.admin.fetch(`/ship-certificates?vesselId=${vesselId}&format=csv`)).text();
    expect(await given.admin.import(shipCertificateImport, exported)).toMatchObject({ created: 0, updated: 3 });
    expect(await given.admin.call(shipCertificates.list, { vesselId })).toEqual(held);
  });
}

import {
  assignments,
  audit,
  customerSigning,
  fitnessCertificates,
  insurancePolicies,
  nonConformities,
  roles,
  shipCertificates,
  vessels,
  vetting,
  vettingLinks,
  VettingSection,
} from '@fairlead/contracts';
import { eventually, inDays } from '@fairlead/testing';
import { type Charterer, refusal } from '../jobs/charterer';
import { tokenOf, visitorTo } from './set-up';

export function vettingStories(office: Charterer) {
  const open = (link) => visitorTo(office).call(vetting.open, { token: tokenOf(link) });
  const share = ({ id }, sections, more = {}, by = office.admin) =>
    by.call(vettingLinks.create, { vesselId: id, sharedWith: 'Outer Bank Wind', sections, ...more });

  test('shows her papers with no cost, no person and nothing of another vessel', async () => {
    const { admin, sea } = office;
    const [vessel, sister] = [
      await sea.soundVessel(['MASTER'], { flag: 'Norway', note: 'Secret note' }),
      await sea.soundVessel(),
    ];
    const [policy] = await admin.all(insurancePolicies.list, { assetId: vessel.assetId });
    const money = { premium: '98765', sumInsured: '7654321', deductible: '54321' };
    await admin.call(insurancePolicies.update, { id: policy.id, ...money, assetIds: [vessel.assetId, sister.assetId] });
    const liferaft = { assetId: vessel.assetId, type: 'Liferaft', issuedOn: '2024-01-01', expiresOn: '2025-01-01' };
    await admin.call(fitnessCertificates.create, liferaft);
    const master = await sea.qualified('MASTER', ['MEDICAL'], { firstName: 'Ingrid', lastName: 'Secret' });
    await sea.document(master, 'MEDICAL', { number: 'SECRET-99', issuedOn: '2020-01-01', printedExpiry: '2098-01-01' });
    const trip = await sea.trip(master, vessel, [inDays(-3), inDays(30)]);
    await admin.call(assignments.signOn, { id: trip.id, date: inDays(-3) });
    const finding = { source: 'internal-audit', grade: 'minor', title: 'Ingrid Secret fell', dueOn: inDays(9) };
    await admin.call(nonConformities.create, { vesselId: vessel.id, ...finding });

    const seen = await open(await share(vessel, VettingSection.options));
    expect(seen).toMatchObject({
      vesselName: vessel.name,
      particulars: { flag: 'Norway' },
      certificates: [{ state: 'valid', expiresOn: null }],
      equipment: [{ title: `Liferaft, ${vessel.name}`, state: 'expired' }],
      insurance: [{ title: 'Hull and machinery', issuer: 'Mutual', state: 'valid' }],
      crew: [
        {
          rankName: 'Master',
          documents: expect.arrayContaining([
            { title: 'Medical certificate', state: 'valid', expiresOn: '2098-01-01' },
          ]),
        },
      ],
      safety: { openFindings: { major: 0, minor: 1, observation: 0 } },
    });
    expect(JSON.stringify(seen)).not.toMatch(new RegExp(`secret|ingrid|98765|54321|${sister.name}|[\\da-f]{8}-`, 'i'));
  });

  test('has the chosen sections alone, is always current, and each visit is in the trail', async () => {
    const { admin, sea } = office;
    const vessel = await sea.vessel();
    const certificate = await sea.certificate(vessel, 'OPERATING', { expiresOn: inDays(-2) });
    const link = await share(vessel, ['certificates']);
    const first = await open(link);
    expect(VettingSection.options.filter((section) => section in first)).toEqual(['certificates']);
    expect(first.certificates).toMatchObject([{ state: 'expired' }]);

    await admin.call(shipCertificates.update, { id: certificate.id, expiresOn: inDays(300) });
    expect((await open(link)).certificates).toMatchObject([{ state: 'valid', expiresOn: inDays(300) }]);
    await eventually(async () => {
      const visits = await admin.all(audit.list, { recordId: link.id, action: 'recorded-a-visit' });
      const visit = {
        recordLabel: `Vetting link to ${vessel.name} for Outer Bank Wind`,
        changes: [{ to: expect.stringContaining('127.0.0.1') }],
      };
      expect(visits).toMatchObject([visit, visit]);
    });
  });

  test('stops when it is revoked, runs out or its vessel leaves service, and opens no other kind of page', async () => {
    const { admin, sea, given } = office;
    const vessel = await sea.vessel();
    const [revoked, brief, lasting] = [
      await share(vessel, ['crew']),
      await share(vessel, ['crew'], { expiresOn: inDays(2) }),
      await share(vessel, ['crew']),
    ];
    await admin.call(vettingLinks.revoke, { id: revoked.id });
    await expect(open(revoked)).rejects.toMatchObject(refusal('link-revoked', 403));
    await expect(visitorTo(office).call(customerSigning.open, { token: tokenOf(lasting) })).rejects.toMatchObject(
      refusal('invalid-link', 403),
    );
    await expect(share(vessel, [])).rejects.toMatchObject({ errors: [{ path: 'sections' }] });

    await given.product.setClock(`${inDays(3)}T12:00:00Z`);
    await expect(open(brief)).rejects.toMatchObject(refusal('link-expired', 403));
    expect(await open(lasting)).toMatchObject({ crew: [] });
    await given.product.setClock();
    await admin.call(vessels.deactivate, { id: vessel.id });
    await expect(open(lasting)).rejects.toMatchObject(refusal('link-closed', 403));
  });

  test('gives nobody a way to what their roles may not see', async () => {
    const { admin, sea, given } = office;
    const vessel = await sea.vessel();
    const permissions = ['vetting-link.write', 'vetting-link.read', 'vessel.read'];
    const chartering = await given.member((await admin.call(roles.create, { name: 'Chartering', permissions })).key);
    await expect(share(vessel, ['insurance'], {}, chartering)).rejects.toMatchObject(refusal('not-yours-to-share'));
    await share(vessel, ['insurance']);
    await share(vessel, ['certificates'], {}, chartering);
    expect(await chartering.all(vettingLinks.list, { vesselId: vessel.id })).toMatchObject([
      { url: expect.any(String) },
      { url: null },
    ]);
  });

  test("is shared within one's own reach, and follows her to another division", async () => {
    const { admin, sea, given } = office;
    const [north, south] = [await given.division(), await given.division()];
    const vessel = await sea.vessel({ divisionId: north.id });
    const [northern, southern] = [await given.member('crewing', [north.id]), await given.member('crewing', [south.id])];
    await expect(share(vessel, ['crew'], {}, southern)).rejects.toMatchObject({ errors: [{ path: 'vesselId' }] });
    const { id } = await share(vessel, ['crew'], {}, northern);
    await expect(southern.call(vettingLinks.revoke, { id })).rejects.toMatchObject({ status: 404 });
    expect(await (await given.member('master', [], [vessel.assetId])).all(vettingLinks.list, {})).toMatchObject([
      { id, url: null },
    ]);

    await admin.call(vessels.update, { id: vessel.id, divisionId: south.id });
    await eventually(async () => expect(await southern.all(vettingLinks.list, {})).toMatchObject([{ id }]));
    expect(await northern.all(vettingLinks.list, {})).toEqual([]);
  });
}

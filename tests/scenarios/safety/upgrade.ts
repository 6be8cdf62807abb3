import { fitnessCertificates, nonConformities, shipCertificates, shipCertificateTypes } from '@fairlead/contracts';
import { eventually, inDays } from '@fairlead/testing';

import { refusal } from '../marine/port';
import { admin, given, sea, stopsOf } from './set-up';

/** Takes the safety migrations back, so that the next start runs them on what the test has stored. */
const AS_IN_THE_RELEASE = `
  SET search_path = marine;
  ALTER TABLE permits DROP form_id, DROP needs_risk_assessment;
  ALTER TABLE permit_types DROP form_id, DROP needs_risk_assessment;
  DROP TABLE forms, form_versions, filled_forms, non_conformities, audits, safety_reports, safety_lessons, drill_kinds, drills,
    risk_assessments, manual_documents, manual_revisions, acknowledgements;
  DELETE FROM migrations WHERE name LIKE 'Safety%';
  UPDATE ship_certificate_types SET name = 'Condition of Class' WHERE code = 'CC';
  DELETE FROM assets.migrations WHERE name LIKE 'ConditionsOfClass%';
  UPDATE assets.fitness_certificates SET type = 'Condition of class' WHERE type = 'To be renamed'`;

test('conditions of class that were kept as certificates become a record each, and one that a later one cleared is open again', async () => {
  const vessel = await sea.soundVessel();
  const type = await admin.call(shipCertificateTypes.create, { code: 'CC', name: 'To be renamed' });
  const condition = (note, issued, expires) =>
    sea.certificate(vessel, 'CC', {
      note,
      number: note.toUpperCase(),
      issuedOn: inDays(issued),
      expiresOn: inDays(expires),
    });
  const lifted = await condition('Rudder', -90, 50);
  const cleared = await condition('Hull', -60, -5);
  await condition('Anchor', -30, 100);
  await admin.call(shipCertificates.withdraw, { id: lifted.id, reason: 'Lifted by the surveyor' });
  const other = await sea.soundVessel();
  const asFitness = (note, issued, expires, type = 'To be renamed') =>
    admin.call(fitnessCertificates.create, {
      assetId: other.assetId,
      type,
      note,
      issuedOn: inDays(issued),
      expiresOn: inDays(expires),
    });
  const shaft = await asFitness('Shaft', -50, -2);
  await asFitness('Hatch', -20, 200);
  expect([await stopsOf(vessel), await stopsOf(other)]).toEqual([[], []]);

  const process = given.product.processOf('gateway');
  await process.stop();
  await given.product.sql(AS_IN_THE_RELEASE);
  await process.startAgain();

  await eventually(async () =>
    expect(await admin.all(nonConformities.list, { sort: 'dueOn', vesselId: vessel.id })).toMatchObject([
      {
        title: 'Hull',
        reference: 'HULL',
        source: 'class',
        status: 'open',
        raisedOn: inDays(-60),
        dueOn: inDays(-5),
        origin: { id: cleared.id },
      },
      { title: 'Rudder', status: 'verified', action: 'Lifted by the surveyor' },
      { title: 'Anchor', status: 'open', dueOn: inDays(100) },
    ]),
  );
  expect(await stopsOf(vessel)).toEqual(['condition-of-class-overdue']);
  expect(await admin.call(shipCertificates.get, cleared)).toMatchObject({
    status: 'withdrawn',
    reason: expect.stringContaining('NC-'),
  });
  expect(await admin.call(shipCertificateTypes.get, type)).toMatchObject({ active: false });
  expect(await refusal(admin.call(shipCertificateTypes.create, { code: 'CC2', name: 'Conditions of class' }))).toBe(
    '422 condition-of-class',
  );

  await eventually(async () =>
    expect(await admin.all(fitnessCertificates.list, { assetId: other.assetId })).toMatchObject(
      Array(2).fill({ status: 'withdrawn', stillNeeded: false, reason: expect.stringContaining('NC-') }),
    ),
  );
  expect(await admin.all(nonConformities.list, { sort: 'dueOn', vesselId: other.id })).toMatchObject([
    { title: 'Shaft', source: 'class', status: 'open', dueOn: inDays(-2), origin: { id: shaft.id } },
    { title: 'Hatch', status: 'open', dueOn: inDays(200) },
  ]);
  expect(await stopsOf(other)).toEqual(['condition-of-class-overdue']);
  expect(await refusal(asFitness('Mast', -1, 30, 'Class condition'))).toBe('422 condition-of-class');
}, 120_000);

import {
  documents,
  drills,
  filledForms,
  formTemplates,
  manual,
  meters,
  nonConformities,
  readiness,
  riskAssessments,
  safetyAudits,
  safetyReports,
  workOrders,
} from '@fairlead/contracts';
import { inDays } from '@fairlead/testing';
import { BareDevice } from './bare-device';
import { admin, given, signedOn, vesselInService } from './set-up';

test('each kind of safety step is done with no link, shows at once, and is stored once', async () => {
  const { vessel, master } = await vesselInService();
  const [vesselId, hand, ashore] = [vessel.id, await signedOn(vessel), await given.member('crewing')];
  const document = await admin.call(
    manual.approve,
    await ashore.call(manual.create, {
      code: vessel.code,
      name: 'Mooring',
      text: 'Stand clear.',
      vesselIds: [vesselId],
    }),
  );
  const [{ id: formId }] = await admin.all(formTemplates.list, { code: 'AUDIT' });
  const toVerify = await ashore.call(nonConformities.create, {
    vesselId,
    source: 'class',
    grade: 'minor',
    title: 'Dent',
  });
  await ashore.call(nonConformities.resolve, { id: toVerify.id, action: 'Faired' });
  const ship = await BareDevice.of(master);
  const fireDue = ({ items }) => items.filter(({ kind }) => kind === 'fire');

  const report = await ship.does(safetyReports.create, { vesselId, title: 'Slipped' });
  await ship.does(safetyReports.update, { id: report.id, rootCause: 'Oil on deck' });
  const action = await ship.does(nonConformities.create, {
    reportId: report.id,
    source: 'report',
    grade: 'major',
    title: 'Mend the leak',
  });
  await ship.does(nonConformities.update, { id: action.id, reference: 'A1' });
  await ship.does(nonConformities.resolve, { id: action.id, action: 'Mended' });
  await expect(ship.does(nonConformities.verify, { id: action.id })).rejects.toMatchObject({ code: 'own-resolution' });
  await ship.does(nonConformities.reopen, { id: action.id, reason: 'It drips' });
  await ship.does(nonConformities.raiseWork, { id: action.id });
  await ship.does(nonConformities.verify, { id: toVerify.id });

  const drill = await ship.does(drills.create, { vesselId, kind: 'fire', crewIds: [hand.id] });
  await ship.does(drills.update, { id: drill.id, note: 'Galley' });
  const audit = await ship.does(safetyAudits.create, { vesselId, kind: 'port-state', plannedOn: inDays(0) });
  const filled = await ship.does(filledForms.create, {
    formId,
    auditId: audit.id,
    answers: [{ key: 'manual', value: 'yes' }],
  });
  await ship.does(filledForms.update, { id: filled.id, answers: [{ key: 'manual', value: 'no' }] });
  await ship.does(safetyAudits.complete, { id: audit.id });
  const order = await ship.does(workOrders.create, {
    assetId: vessel.assetId,
    title: 'Lamp',
    needsRiskAssessment: true,
  });
  await expect(ship.does(workOrders.start, { id: order.id })).rejects.toMatchObject({
    code: 'risk-assessment-required',
  });
  const hazards = [
    { hazard: 'A fall', likelihood: 3, severity: 5, controls: 'Harness', likelihoodAfter: 1, severityAfter: 5 },
  ];
  await ship.does(riskAssessments.create, { workOrderId: order.id, title: 'Aloft', hazards });
  await ship.does(workOrders.start, { id: order.id });
  await ship.does(manual.acknowledge, { id: document.id, revision: 1, crewId: hand.id });

  const shownAboard = fireDue(ship.reads(drills.due, { id: vesselId }));
  expect(ship.reads(readiness.ofVessel, { id: vesselId }).reasons).toMatchObject([{ code: 'major-non-conformity' }]);
  expect(ship.reads(manual.get, { id: document.id }).current.text).toBe('Stand clear.');
  await ship.synchronise();

  expect(ship.unsent.map(({ title, problem }) => [title, problem])).toEqual([]);
  expect(fireDue(await admin.call(drills.due, { id: vesselId }))).toEqual(shownAboard);
  expect(await admin.all(nonConformities.list, { vesselId, sort: 'number' })).toMatchObject([
    { status: 'verified' },
    { id: action.id, status: 'open', reference: 'A1', origin: { id: report.id }, workOrderId: expect.any(String) },
    { source: 'port-state', origin: { id: audit.id } },
  ]);
  expect(await admin.call(workOrders.get, order)).toMatchObject({ status: 'in-progress' });
  expect(await admin.all(manual.readers, { vesselId })).toMatchObject([{ acknowledged: true }]);
});

test('a check that fails with no link raises its findings aboard, where they can be put right', async () => {
  const { vessel, master } = await vesselInService();
  const vesselId = vessel.id;
  const questions = ['minor', 'observation', 'major'].map((finding) => ({
    key: finding,
    type: 'yes-no',
    text: `Check ${finding}`,
    failing: ['no'],
    finding,
  }));
  const { id: formId } = await admin.call(
    formTemplates.publish,
    await admin.call(formTemplates.create, { code: vessel.code, name: 'Rounds', due: 'yearly', questions }),
  );
  const answers = (...values) => questions.map(({ key }, at) => ({ key, value: values[at] }));
  const ship = await BareDevice.of(master);
  const told = ({ items }) =>
    items
      .map(({ id, title, description, status, dueOn, stopsHer }) => ({
        id,
        title,
        description,
        status,
        dueOn,
        stopsHer,
      }))
      .sort((a, b) => a.title.localeCompare(b.title));
  const aboard = () => told(ship.reads(nonConformities.list, { vesselId }));
  const dueIn = ({ items }) => items.filter((due) => due.formId === formId);

  const { id } = await ship.does(filledForms.create, { formId, vesselId, answers: answers('no', 'no', 'yes') });
  await ship.does(filledForms.update, { id, answers: answers('no', 'yes', 'no'), finished: true });
  await ship.does(nonConformities.resolve, { id: aboard()[1].id, action: 'Mended' });
  const [shown, due] = [aboard(), dueIn(ship.reads(filledForms.due, { id: vesselId }))];
  expect(shown).toMatchObject([
    { title: 'Failed: Check major', status: 'open', stopsHer: true },
    { title: 'Failed: Check minor', status: 'resolved' },
    { title: 'Failed: Check observation', status: 'cancelled' },
  ]);
  expect(due).toMatchObject([{ lastFailures: 2 }]);
  expect(ship.reads(readiness.ofVessel, { id: vesselId }).reasons).toMatchObject([{ code: 'major-non-conformity' }]);

  await ship.synchronise();
  expect(ship.unsent).toEqual([]);
  expect([told(await admin.call(nonConformities.list, { vesselId })), aboard()]).toEqual([shown, shown]);
  expect(dueIn(await admin.call(filledForms.due, { id: vesselId }))).toEqual(due);
});

test('an anonymous report and its photo, sent among named steps, lead to nobody', async () => {
  const { vessel, master, meter } = await vesselInService();
  const ship = await BareDevice.of(master);
  await ship.does(meters.read, { id: meter.id, value: '101' });
  const { id } = await ship.does(safetyReports.create, {
    vesselId: vessel.id,
    title: 'Door left open',
    anonymous: true,
  });
  await ship.does(safetyReports.addPhoto, { id }, new Blob(['a picture']));
  expect(ship.unsent.map(({ isPrivate }) => isPrivate)).toEqual([false, true, true]);
  await ship.synchronise();
  expect(ship.unsent).toEqual([]);

  const all = (
    await Promise.all(['assets', 'marine', 'records'].map((service) => given.product.eventsOf(service)))
  ).flat();
  const its = all.filter(({ record }) => record.id === id || record.partOf === id);
  expect(its.map(({ action, actor }) => [action, actor.name])).toEqual([
    ['filed', 'Anonymous'],
    ['uploaded', 'Anonymous'],
  ]);
  expect(JSON.stringify([its, await admin.all(documents.list, { recordId: id })])).not.toMatch(
    new RegExp(`${master.id}|${master.session.user.name}|${ship.device.id}`),
  );
  for (const { requestId } of its) {
    expect(all.filter((event) => event.requestId === requestId)).toHaveLength(1);
    expect(given.product.log).not.toContain(requestId);
  }
});

import {
  compliance,
  filledForms,
  nonConformities,
  permits,
  riskAssessments,
  safetyAudits,
  workOrders,
} from '@fairlead/contracts';
import { after } from '@fairlead/service-kit';
import { eventually, inDays } from '@fairlead/testing';
import { printed, refusal } from '../marine/port';
import { answering, approvedPermit, graded } from './makings';
import { admin, ashore, calendarOf, fitter, given, sea } from './set-up';

describe('an audit', () => {
  const plan = (vessel, plannedOn, more = {}) =>
    ashore.call(safetyAudits.create, { vesselId: vessel?.id, kind: 'internal-audit', plannedOn, ...more });
  const dueOf = async (vessel) =>
    (await admin.all(safetyAudits.due, {})).find(({ vesselId }) => vesselId === (vessel?.id ?? null));

  test.each(['a vessel', 'the office'])('of %s, if internal, is at most 12 months after the last', async (of) => {
    const vessel = of === 'a vessel' ? await sea.vessel() : undefined;
    const last = await ashore.call(safetyAudits.complete, {
      id: (await plan(vessel, inDays(-300))).id,
      date: inDays(-300),
    });
    const dueOn = after(inDays(-300), { months: 12 });
    expect(await dueOf(vessel)).toMatchObject({ lastDoneOn: inDays(-300), dueOn, overdue: false, plannedOn: null });
    await eventually(async () => expect(await calendarOf(last)).toMatchObject([{ expiresOn: dueOn }]));

    expect(await refusal(plan(vessel, after(dueOn, { days: 1 })))).toBe('422 audit-too-late');
    await plan(vessel, after(dueOn, { days: 1 }), { kind: 'vetting' });
    await plan(vessel, dueOn);
    expect(await dueOf(vessel)).toMatchObject({ plannedOn: dueOn });
  });

  test('that is overdue is a breach, and can still be planned', async () => {
    const vessel = await sea.soundVessel();
    await ashore.call(safetyAudits.complete, { id: (await plan(vessel, inDays(-400))).id, date: inDays(-400) });
    await plan(vessel, inDays(5));
    expect(await admin.all(compliance.findings, { vesselId: vessel.id })).toMatchObject([
      { code: 'audit-due', state: 'breach', remedy: 'Carry it out' },
    ]);
  });

  test('is carried out from a form, raises findings as it goes, and ends in a PDF', async () => {
    const [vessel, { id: formId }] = [await sea.vessel(), await graded()];
    const { id } = await plan(vessel, inDays(0), { formId, kind: 'external-audit' });
    const filled = await ashore.call(filledForms.create, {
      formId,
      auditId: id,
      answers: [{ key: 'a', value: 'no', note: 'No record since May' }],
    });
    const [finding] = await admin.all(nonConformities.list, { originId: id });
    expect(finding).toMatchObject({
      source: 'external-audit',
      vesselId: vessel.id,
      description: expect.stringContaining('No record since May'),
    });
    expect(await refusal(ashore.call(safetyAudits.complete, { id }))).toBe('422 checklist-open');

    await ashore.call(filledForms.update, { id: filled.id, answers: answering({ a: 'no', b: 'yes' }), finished: true });
    await ashore.call(safetyAudits.complete, { id, summary: 'Sound on the whole' });
    expect(await refusal(ashore.call(filledForms.reopen, { id: filled.id, reason: 'Later' }))).toBe('409 wrong-state');
    const text = await printed(admin, safetyAudits.printout, { id });
    for (const words of ['Sound on the whole', finding.number, 'Check b']) expect(text).toContain(words);
  });
});

describe('a risk assessment', () => {
  const { create, update, approve, reject, review, retire } = riskAssessments;
  const hazards = (likelihoodAfter) => [
    { hazard: 'A fall', likelihood: 4, severity: 5, controls: 'Harness', likelihoodAfter, severityAfter: 5 },
  ];

  test('scores before and after, and in the library is reviewed yearly', async () => {
    const risk = await fitter.call(create, { title: 'Work aloft', hazards: hazards(2) });
    expect(risk).toMatchObject({
      inLibrary: true,
      riskBefore: 20,
      riskAfter: 10,
      status: 'in-force',
      reviewDueOn: after(inDays(0), { years: 1 }),
    });
    expect(await refusal(fitter.call(update, { id: risk.id, hazards: hazards(5) }))).toBe('422 risk-rises');
    expect(await refusal(fitter.call(update, { id: risk.id, hazards: hazards(6) }))).toBe('400 invalid-input');

    const lapses = () => admin.all(compliance.findings, { q: risk.number });
    await given.product.sql('UPDATE marine.risk_assessments SET review_due_on = $1 WHERE id = $2', [
      inDays(-1),
      risk.id,
    ]);
    expect(await lapses()).toMatchObject([{ state: 'expired' }]);
    await fitter.call(review, { id: risk.id });
    expect(await lapses()).toEqual([]);
  });

  test('that a permit requires, with a high risk left, holds it up until it is approved ashore', async () => {
    const vessel = await sea.vessel();
    const onBoard = await given.member(['master', 'crewing'], [], [vessel.assetId]);
    const permitId = await approvedPermit(vessel, { kind: 'aloft', needsRiskAssessment: true });
    const start = () => refusal(fitter.call(permits.activate, { id: permitId }));
    expect(await start()).toBe('422 risk-assessment-required');

    const { id } = await admin.call(create, { permitId, title: 'Mast', hazards: hazards(3) });
    expect([
      await start(),
      await refusal(onBoard.call(approve, { id })),
      await refusal(admin.call(approve, { id })),
      await refusal(fitter.call(retire, { id })),
    ]).toEqual(['422 risk-not-approved', '403 ashore-only', '403 own-assessment', '403 ashore-only']);
    await ashore.call(reject, { id, reason: 'Use a platform' });
    expect(await fitter.call(update, { id, hazards: hazards(1) })).toMatchObject({ status: 'awaiting-approval' });
    await ashore.call(approve, { id });
    expect(await start()).toBe('accepted');
  });

  test('that a work order requires comes before it is started or completed', async () => {
    const { id } = await admin.call(workOrders.create, {
      assetId: (await sea.vessel()).assetId,
      title: 'Lift',
      needsRiskAssessment: true,
    });
    for (const verb of [workOrders.start, workOrders.complete])
      expect(await refusal(admin.call(verb, { id }))).toBe('422 risk-assessment-required');
    const risk = await fitter.call(create, { workOrderId: id, title: 'Lift', hazards: hazards(3) });
    expect(await refusal(admin.call(workOrders.update, { id, needsRiskAssessment: false }))).toBe(
      '422 risk-not-approved',
    );
    await ashore.call(approve, { id: risk.id });
    expect(await admin.call(workOrders.complete, { id })).toMatchObject({ status: 'completed' });
  });
});

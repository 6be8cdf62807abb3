import {
  compliance,
  documents,
  filledForms,
  formTemplates,
  nonConformities,
  permits,
  permitTypes,
  pmSchedules,
  workOrders,
} from '@fairlead/contracts';
import { eventually, hoursAgo, inDays } from '@fairlead/testing';
import { printed, refusal } from '../marine/port';
import { answering, approvedPermit, check, graded, published } from './makings';
import { aboard, admin, ashore, fitter, given, sea, shipped, stopsOf } from './set-up';

describe('a form', () => {
  const findingsOf = ({ id }) => admin.all(nonConformities.list, { originId: id, sort: 'number' });

  test('that we ship is published, and passes the rules of the builder', async () => {
    for (const code of ['DEPARTURE', 'TOOLBOX', 'BUNKERING', 'MONTHLY', 'AUDIT']) {
      const { id, questions } = await shipped(code);
      expect(await admin.call(formTemplates.update, { id, questions })).toMatchObject({
        publishedVersion: 1,
        hasChanges: false,
        version: 1,
      });
    }
  });

  test('is built only by an administrator, and filled in only once it is published', async () => {
    const draft = { code: 'DRAFT', name: 'Draft', questions: [check('a')] };
    expect(await refusal(ashore.call(formTemplates.create, draft))).toBe('403 forbidden');
    const { id: formId } = await admin.call(formTemplates.create, draft);
    expect(await refusal(admin.call(filledForms.create, { formId }))).toBe('422 not-published');
  });

  test('never changes in a version that is published, and what is filled in keeps its version', async () => {
    const { id: formId } = await published([check('a')]);
    const begun = await admin.call(filledForms.create, { formId });
    expect(await admin.call(formTemplates.update, { id: formId, questions: [check('b')] })).toMatchObject({
      hasChanges: true,
      published: [check('a')],
    });
    expect(await admin.call(formTemplates.publish, { id: formId })).toMatchObject({
      publishedVersion: 2,
      published: [check('b')],
    });
    expect(await refusal(admin.call(formTemplates.publish, { id: formId }))).toBe('409 wrong-state');

    expect(
      await admin.call(filledForms.update, { id: begun.id, answers: answering({ a: 'yes' }), finished: true }),
    ).toMatchObject({ formVersion: 1, questions: [check('a')], status: 'finished' });
    expect(await admin.call(filledForms.create, { formId })).toMatchObject({ formVersion: 2 });
    await expect(given.product.sql("UPDATE marine.form_versions SET questions = '[]'")).rejects.toThrow('append-only');
  });

  test('raises a defect, a finding, or a finding with its work, once for each failed answer', async () => {
    const vessel = await sea.soundVessel();
    const { id: formId } = await published([
      check('a', { defect: true }),
      check('b', { finding: 'minor' }),
      check('c', { finding: 'major', defect: true }),
      check('d', { finding: 'major' }),
    ]);
    const failed = answering({ a: 'no', b: 'no', c: 'no' });
    const filled = await fitter.call(filledForms.create, { formId, vesselId: vessel.id, answers: failed });
    expect(await stopsOf(vessel)).toEqual(['major-non-conformity']);
    expect(await refusal(fitter.call(filledForms.update, { id: filled.id, finished: true }))).toBe(
      '422 checklist-open',
    );
    await fitter.call(filledForms.update, {
      id: filled.id,
      answers: [...failed, { key: 'd', value: 'yes' }],
      finished: true,
    });

    await eventually(async () => {
      expect(await findingsOf(filled)).toMatchObject([
        { title: 'Failed: Check b', source: 'form', workOrderId: null },
        { grade: 'major', workOrderId: expect.any(String) },
      ]);
      expect(await admin.call(filledForms.get, filled)).toMatchObject({
        failures: 3,
        defects: [{ key: 'a', workOrderId: expect.any(String) }],
      });
    });
    expect((await admin.all(workOrders.list, { assetId: vessel.assetId })).map(({ title }) => title).sort()).toEqual([
      'Failed: Check a',
      'Failed: Check c',
    ]);
  });

  test('that is corrected takes back a minor finding, and never a stop', async () => {
    const vessel = await sea.soundVessel();
    const filled = await fitter.call(filledForms.create, {
      formId: (await graded()).id,
      vesselId: vessel.id,
      at: hoursAgo(48),
      answers: answering({ a: 'no', b: 'no' }),
      finished: true,
    });
    await fitter.call(filledForms.reopen, { id: filled.id, reason: 'A slip of the thumb' });
    expect(
      await fitter.call(filledForms.update, {
        id: filled.id,
        answers: answering({ a: 'yes', b: 'yes' }),
        finished: true,
      }),
    ).toMatchObject({ filledOn: inDays(-2) });
    await fitter.call(filledForms.withdraw, { id: filled.id, reason: 'Wrong vessel' });

    expect(await findingsOf(filled)).toMatchObject([{ status: 'cancelled' }, { status: 'open', raisedOn: inDays(-2) }]);
    expect(await stopsOf(vessel)).toEqual(['major-non-conformity']);
  });

  test('stops her again when an answer fails afresh, and not for one that was put right', async () => {
    const [vessel, { id: formId }] = [await sea.soundVessel(), await graded()];
    const filled = await fitter.call(filledForms.create, {
      formId,
      vesselId: vessel.id,
      answers: answering({ b: 'no' }),
    });
    const answers = (values) => fitter.call(filledForms.update, { id: filled.id, answers: answering(values) });
    async function closeLatest() {
      const { id } = (await findingsOf(filled)).at(-1);
      await fitter.call(nonConformities.resolve, { id, action: 'Mended' });
      await ashore.call(nonConformities.verify, { id });
    }

    await answers({ b: 'yes' });
    await closeLatest();
    await answers({ b: 'no' });
    expect(await stopsOf(vessel)).toEqual(['major-non-conformity']);
    await closeLatest();
    await answers({ a: 'yes', b: 'no' });
    expect(await findingsOf(filled)).toMatchObject([{ status: 'verified' }, { status: 'verified' }]);
  });

  test('prints how many of the photos that it counts have not arrived', async () => {
    const { id: formId } = await published([{ key: 'p', type: 'photo', text: 'Show it' }]);
    const { id } = await admin.call(filledForms.create, { formId, answers: answering({ p: '2' }), finished: true });
    const attach = () => admin.upload(documents.create, { recordId: id, fileName: 'a.jpg', category: 'photo' }, 'it');
    await attach();
    expect(await printed(fitter, filledForms.printout, { id })).toContain('1 photo of this form has not arrived');
    await attach();
    expect(await printed(fitter, filledForms.printout, { id })).not.toContain('not arrived');
  });

  test('is due on joining or by the calendar, and prints with its signature', async () => {
    const vessel = await sea.vessel({ type: 'dredger' });
    const person = await aboard(vessel);
    const [welcome, rounds] = [
      await published([{ key: 's', type: 'signature', text: 'Signed' }], {
        due: 'on-joining',
        vesselTypes: ['dredger'],
      }),
      await published([check('a')], { due: 'weekly', vesselTypes: ['dredger'] }),
    ];
    const dueOf = async ({ id }) =>
      (await admin.call(filledForms.due, { id: vessel.id })).items.filter(({ formId }) => formId === id);
    expect(await dueOf(welcome)).toMatchObject([{ crewId: person.id }]);

    expect(await refusal(admin.call(filledForms.create, { formId: rounds.id }))).toBe('422 vessel-required');
    const answers = [{ key: 's', value: 'M1 1L200 80', note: 'A. Hand' }];
    const { id } = await admin.call(filledForms.create, {
      formId: welcome.id,
      vesselId: vessel.id,
      crewId: person.id,
      answers,
      finished: true,
    });
    await admin.call(filledForms.create, {
      formId: rounds.id,
      vesselId: vessel.id,
      at: hoursAgo(240),
      answers: answering({ a: 'yes' }),
      finished: true,
    });
    expect([await dueOf(welcome), await dueOf(rounds)]).toMatchObject([[], [{ dueOn: inDays(-3), overdue: true }]]);
    expect(await admin.all(compliance.findings, { vesselId: vessel.id, q: rounds.name })).toMatchObject([
      { code: 'form-overdue' },
    ]);
    expect(await printed(admin, filledForms.printout, { id })).toContain('Signed by A. Hand');
  });

  test("can be part of a work order's checklist, from its schedule, and of a permit's", async () => {
    const vessel = await sea.vessel();
    const { id: formId } = await published([check('a')]);
    const finish = (work) =>
      admin.call(filledForms.create, { formId, ...work, answers: answering({ a: 'yes' }), finished: true });

    const schedule = await admin.call(pmSchedules.create, {
      assetId: vessel.assetId,
      title: 'Rounds',
      mode: 'fixed',
      every: { count: 300, unit: 'day' },
      lastDoneOn: inDays(-1),
      formId,
    });
    const { id: workOrderId } = await admin.call(pmSchedules.raise, { id: schedule.id });
    expect(await refusal(admin.call(workOrders.complete, { id: workOrderId }))).toBe('422 checklist-open');
    expect(await finish({ workOrderId })).toMatchObject({ vesselId: vessel.id, subject: { type: 'work-order' } });
    expect(await admin.call(workOrders.complete, { id: workOrderId })).toMatchObject({ status: 'completed' });

    const lifting = (await admin.call(permitTypes.list, {})).items.find(({ kind }) => kind === 'lifting');
    await admin.call(permitTypes.update, { id: lifting.id, formId });
    const permitId = await approvedPermit(vessel, { kind: 'lifting' });
    expect(await refusal(fitter.call(permits.activate, { id: permitId }))).toBe('422 checklist-open');
    await finish({ permitId });
    expect(await fitter.call(permits.activate, { id: permitId })).toMatchObject({ status: 'active' });
  });
});

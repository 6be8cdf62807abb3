import {
  compliance,
  nonConformities,
  nonConformityImport,
  readiness,
  recordSearch,
  safetyFigures,
  workOrders,
} from '@fairlead/contracts';
import { eventually, inDays } from '@fairlead/testing';

import { printed, refusal } from '../marine/port';
import { admin, ashore, calendarOf, fitter, inboxOf, raise, sea, stopsOf } from './set-up';

const { update, resolve, verify, reopen, cancel, approveEasing, rejectEasing, raiseWork, get } = nonConformities;

describe('a non-conformity', () => {
  test.each([
    [{ grade: 'major' }, ['major-non-conformity']],
    [{ source: 'port-state', detention: true }, ['detention']],
    [{ source: 'class', dueOn: inDays(-1) }, ['condition-of-class-overdue']],
    [{ source: 'port-state', dueOn: inDays(-1) }, ['port-state-item-overdue']],
    [{ source: 'class', dueOn: inDays(0) }, []],
    [{ source: 'vetting', dueOn: inDays(-1) }, []],
    [{ grade: 'observation' }, []],
  ])('with %j gives the stops %j', async (fields, stops) => {
    const vessel = await sea.soundVessel();
    await raise(vessel, fields);
    expect(await stopsOf(vessel)).toEqual(stops);
  });

  test('stops her until its work is done, one person has resolved it and another has verified that', async () => {
    const vessel = await sea.soundVessel();
    const { id, number } = await raise(vessel, { grade: 'major' });
    const { workOrderId } = await admin.call(raiseWork, { id });
    expect(await admin.call(workOrders.get, { id: workOrderId })).toMatchObject({
      assetId: vessel.assetId,
      alarmId: null,
      raisedFor: { label: number },
    });
    expect(await refusal(admin.call(raiseWork, { id }))).toBe('422 work-unfinished');
    expect(await refusal(admin.call(resolve, { id, action: 'Renewed' }))).toBe('422 work-unfinished');

    await fitter.call(workOrders.complete, { id: workOrderId });
    expect(await fitter.call(resolve, { id, action: 'Renewed', cause: 'Chafe' })).toMatchObject({
      status: 'resolved',
      stopsHer: true,
    });
    expect(await refusal(fitter.call(verify, { id }))).toBe('403 own-resolution');
    await eventually(async () => expect(await inboxOf(ashore)).toContain(`${number} is waiting for you to verify it`));

    expect(await ashore.call(verify, { id })).toMatchObject({ status: 'verified', closedOn: inDays(0) });
    expect(await stopsOf(vessel)).toEqual([]);
    await ashore.call(reopen, { id, reason: 'It has parted again' });
    expect(await stopsOf(vessel)).toEqual(['major-non-conformity']);
  });

  test('each condition of class stands by itself, is on the calendar, and stops her from the day after it is due', async () => {
    const vessel = await sea.soundVessel();
    const [first, second] = [
      await raise(vessel, { source: 'class', dueOn: inDays(10) }),
      await raise(vessel, { source: 'class', dueOn: inDays(20) }),
    ];
    const { reasons } = await admin.call(readiness.ofVessel, { id: vessel.id, to: inDays(30) });
    expect(reasons.map(({ from }) => from)).toEqual([inDays(11), inDays(21)]);
    await eventually(async () =>
      expect(await calendarOf(first)).toMatchObject([{ kind: 'condition-of-class', expiresOn: inDays(10) }]),
    );

    await admin.call(resolve, { id: second.id, action: 'Plate renewed' });
    await ashore.call(verify, { id: second.id });
    expect(await stopsOf(vessel, { to: inDays(30) })).toEqual(['condition-of-class-overdue']);
    await eventually(async () => expect(await calendarOf(second)).toEqual([]));
  });

  test.each([
    [{ grade: 'major' }, { grade: 'minor' }],
    [{ detention: true }, { detention: false }],
    [{ source: 'class', dueOn: inDays(-1) }, { dueOn: inDays(9) }],
    [{ source: 'class', dueOn: inDays(-1) }, { source: 'vetting' }],
  ])('with %j is eased to %j only by a second person', async (fields, change) => {
    const vessel = await sea.soundVessel();
    const { id } = await raise(vessel, fields);
    expect(await refusal(admin.call(update, { id, ...change }))).toBe('422 needs-approval');
    expect(await admin.call(update, { id, ...change, title: 'Reworded', reason: 'Agreed with them' })).toMatchObject({
      ...fields,
      title: 'Reworded',
      stopsHer: true,
    });
    expect(await refusal(admin.call(approveEasing, { id }))).toBe('403 own-request');
    expect(await ashore.call(approveEasing, { id })).toMatchObject({ ...change, easing: null, stopsHer: false });
  });

  test('that was raised in error is cancelled at once, unless it can stop her', async () => {
    const vessel = await sea.soundVessel();
    expect(await admin.call(cancel, { id: (await raise(vessel)).id, reason: 'Twice' })).toMatchObject({
      status: 'cancelled',
    });
    const { id } = await raise(vessel, { grade: 'major' });
    expect(await admin.call(cancel, { id, reason: 'Twice' })).toMatchObject({ status: 'open' });
    expect(await ashore.call(rejectEasing, { id })).toMatchObject({ status: 'open', easing: null });
    await admin.call(cancel, { id, reason: 'Really twice' });
    await ashore.call(approveEasing, { id });
    expect(await stopsOf(vessel)).toEqual([]);
  });

  test('is neither eased nor closed by a file', async () => {
    const vessel = await sea.soundVessel();
    const file = (grade, closedOn = '') =>
      `Vessel,Title,Source,Grade,Raised on,Closed on\n${vessel.code},Holed,Port state,${grade},${inDays(-3)},${closedOn}`;
    expect(await admin.import(nonConformityImport, file('Major'))).toMatchObject({ created: 1 });
    await expect(admin.import(nonConformityImport, file('Minor'))).rejects.toMatchObject({ errors: [{ row: 2 }] });
    await expect(admin.import(nonConformityImport, file('Major', inDays(0)))).rejects.toMatchObject({
      errors: [{ column: 'Closed on' }],
    });
    expect(await stopsOf(vessel)).toEqual(['major-non-conformity']);
  });

  test('keeps the action that was verified, whatever a file says', async () => {
    const vessel = await sea.vessel();
    const file = (action) =>
      `Vessel,Title,Source,Grade,Raised on,Corrective action\n${vessel.code},Holed,Class,Minor,${inDays(-3)},${action}`;
    await admin.import(nonConformityImport, file('To be patched'));
    const [{ id }] = await admin.all(nonConformities.list, { vesselId: vessel.id });
    await fitter.call(nonConformities.resolve, { id, action: 'Plate renewed' });
    await ashore.call(nonConformities.verify, { id });

    await expect(admin.import(nonConformityImport, file('To be patched'))).rejects.toMatchObject({
      errors: [{ row: 2 }],
    });
    expect(await admin.import(nonConformityImport, file('Plate renewed'))).toMatchObject({ created: 0 });
    expect(await admin.call(get, { id })).toMatchObject({ action: 'Plate renewed' });
  });

  test('tells its owner, and is in the hub, search, the pack and the report', async () => {
    const vessel = await sea.soundVessel();
    const { id, number } = await raise(vessel, {
      title: 'Scupper plugs missing',
      dueOn: inDays(-2),
      ownerId: fitter.id,
    });
    expect(await admin.call(get, { id })).toMatchObject({ overdue: true, owner: { id: fitter.id } });
    expect(await admin.all(compliance.findings, { vesselId: vessel.id })).toMatchObject([
      { code: 'finding-overdue', state: 'breach', area: 'safety' },
    ]);
    expect(await printed(admin, compliance.inspectionPack, { id: vessel.id })).toContain('Scupper plugs missing');
    expect((await admin.call(safetyFigures.findings, { vesselId: vessel.id })).totals).toMatchObject({
      raised: 1,
      unclosed: 1,
      overdue: 1,
      major: 0,
    });
    await eventually(async () => {
      expect(await inboxOf(fitter)).toContain(`${number} is yours to put right`);
      expect((await admin.call(recordSearch.find, { q: 'scupper plugs' })).items).toMatchObject([{ id }]);
    });
  });
});

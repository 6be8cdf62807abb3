import { nonConformities, pages, riskAssessments, safetyAudits, workOrders } from '@fairlead/contracts';
import { inDays } from '@fairlead/testing';
import { fill, follow, press, sees, send, sendDialog } from '../browser/steps';
import { journey } from './journey';
import { admin, given, page, sea, stored } from './set-up';
import { choose, inDialog } from './steps';

const { create, update, raiseWork, resolve, verify, reopen, cancel, approveEasing, rejectEasing } = nonConformities;

journey(
  'a finding is raised, corrected, worked on, resolved, verified and reopened',
  [create, update, raiseWork, resolve, verify, reopen],
  async () => {
    const [vessel, fitter] = [await sea.vessel(), await given.member('maintainer')];
    await page.goto(pages.nonConformity(`new?vesselId=${vessel.id}`));
    await fill(page, { 'What was found': 'Hatch leaks', 'Raised on': inDays(-3) });
    await choose('Source', 'class');
    const finding = await send(page, 'Raise the finding');
    expect(finding).toMatchObject({
      vesselId: vessel.id,
      source: 'class',
      raisedOn: inDays(-3),
      dueOn: inDays(27),
      owner: { id: admin.id },
    });

    await press(page, 'Edit');
    await fill(page, { Reference: 'CC 12' });
    await fitter.call(update, { id: finding.id, cause: 'Perished seal' });
    await sendDialog(page, 'Save');
    expect(await stored(nonConformities, finding)).toMatchObject({ reference: 'CC 12', cause: 'Perished seal' });

    const { workOrderId } = await inDialog('Raise work order');
    await fitter.call(workOrders.complete, { id: workOrderId });
    await inDialog('Resolve', { 'Corrective action': 'New seal', Evidence: 'Hose test' });
    expect(await stored(nonConformities, finding)).toMatchObject({
      status: 'resolved',
      action: 'New seal',
      cause: 'Perished seal',
      actions: ['reopen'],
    });

    await inDialog('Reopen', { Reason: 'It drips' });
    await fitter.call(resolve, { id: finding.id, action: 'New seal and dogs' });
    await send(page, 'Verify');
    expect(await stored(nonConformities, finding)).toMatchObject({ status: 'verified', verifiedBy: { id: admin.id } });
  },
);

journey('easing a stop is asked for, turned down and agreed to', [cancel, approveEasing, rejectEasing], async () => {
  const [vessel, fitter] = [await sea.vessel(), await given.member('maintainer')];
  const { id } = await admin.call(create, {
    vesselId: vessel.id,
    source: 'vetting',
    grade: 'major',
    title: 'No charts',
  });
  await page.goto(pages.nonConformity(id));
  await inDialog('Cancel finding', { Reason: 'Wrong vessel' });
  await send(page, 'Turn down');

  await press(page, 'Edit');
  await choose('Grade', 'minor');
  await press(page, 'Save');
  await fill(page, { 'Reason, for whoever agrees': 'One chart only' });
  expect(await sendDialog(page, 'Save')).toMatchObject({ grade: 'major', easing: { to: { grade: 'minor' } } });

  await fitter.call(update, { id, grade: 'observation', reason: 'It is on order' });
  await send(page, 'Agree');
  expect(await admin.call(nonConformities.get, { id })).toMatchObject({ grade: 'observation', stopsHer: false });
});

const audits = safetyAudits;

journey(
  'an audit is planned, moved, completed, reopened and cancelled',
  [audits.create, audits.update, audits.complete, audits.reopen, audits.cancel],
  async () => {
    const vessel = await sea.vessel();
    await page.goto(pages.safetyAudit(`new?vesselId=${vessel.id}`));
    await choose('Kind', 'port-state');
    const audit = await send(page, 'Plan the audit');
    await inDialog('Edit', { Day: inDays(-2), Auditor: 'The inspectorate' }, 'Save');

    await follow(page, 'New finding');
    await fill(page, { 'What was found': 'Lifebuoy light is dead' });
    expect(await send(page, 'Raise the finding')).toMatchObject({
      source: 'port-state',
      vesselId: vessel.id,
      origin: { id: audit.id },
    });
    await sees(page, 'Lifebuoy light is dead');

    expect(await inDialog('Complete audit', { Summary: 'One item' })).toMatchObject({
      status: 'completed',
      doneOn: inDays(-2),
      auditor: 'The inspectorate',
    });
    await inDialog('Reopen', { Reason: 'Wrong vessel' });
    expect(await inDialog('Cancel audit', { Reason: 'Wrong vessel' })).toMatchObject({ status: 'cancelled' });
  },
);

const risks = riskAssessments;

journey(
  'a risk is assessed from the library, changed, rejected, approved, reviewed and retired',
  [risks.create, risks.update, risks.reject, risks.approve, risks.review, risks.retire],
  async () => {
    const fitter = await given.member('maintainer');
    const hazard = {
      hazard: 'A fall',
      likelihood: 4,
      severity: 5,
      controls: 'Harness',
      likelihoodAfter: 1,
      severityAfter: 5,
    };
    await fitter.call(risks.create, { title: 'Work aloft', hazards: [hazard] });
    const order = await admin.call(workOrders.create, {
      assetId: (await sea.vessel()).assetId,
      title: 'Lamp',
      needsRiskAssessment: true,
    });

    await page.goto(pages.workOrder(order.id));
    await page.getByRole('link', { name: 'Assess the risk' }).click();
    await choose('Take hazards from the library', { label: 'Work aloft' });
    const { id, ...risk } = await send(page, 'Save the assessment');
    expect(risk).toMatchObject({ subject: { id: order.id }, hazards: [hazard], status: 'in-force' });

    await press(page, 'Edit');
    await choose('Likelihood after', '3');
    expect(await sendDialog(page, 'Save')).toMatchObject({ riskAfter: 15, status: 'awaiting-approval' });
    await inDialog('Reject', { Reason: 'Wait for calm' });
    await fitter.call(risks.update, { id, hazards: [{ ...hazard, likelihoodAfter: 2 }] });
    expect(await send(page, 'Approve')).toMatchObject({ status: 'in-force', approvedBy: { id: admin.id } });
    await send(page, 'It still holds');
    expect(await inDialog('Retire')).toMatchObject({ status: 'retired' });
  },
);

import { formTemplates, nonConformities, pages, readiness, workOrders } from '@fairlead/contracts';
import { eventually } from '@fairlead/testing';
import { fill, follow, press, sees } from '../browser/steps';
import { answer, sign } from '../journeys/safety-steps';
import { admin, given, phoneOf, reconnect, vesselInService } from './set-up';

test('a pre-departure check fails on a phone with no link, and stops her until the work is done and someone else has verified it', async () => {
  const { vessel, master } = await vesselInService();
  const mayShe = async () => (await admin.call(readiness.ofVessel, { id: vessel.id })).ready;
  const [{ published }] = await admin.all(formTemplates.list, { code: 'DEPARTURE' });
  const [steering, ...others] = published.filter(({ failing, dependsOn }) => failing && !dependsOn);
  const phone = await phoneOf(master);
  phone.link.cut();
  await phone.reopen();
  const { page } = phone;
  await phone.shows('No link');

  await page.getByRole('link', { name: 'Pre-departure check' }).click();
  await answer(page, steering.text, 'No');
  await fill(page, { 'What is wrong': 'Pump 2 stalls', 'In %': '80' });
  for (const { text } of others) await answer(page, text, 'Yes');
  await answer(page, 'She will tow on this trip', 'No');
  await sign(page);
  await press(page, 'Finish');
  await sees(page, '1 failed');
  await sees(page, 'Stops her');
  await page.goto('/dashboard');
  await sees(page, 'failed in Pre-departure check, which is a major non-conformity');
  await sees(page, 'Failed today.');
  expect(await mayShe()).toBe(true);

  await reconnect(phone);
  const finding = await eventually(async () => {
    const [found] = await admin.all(nonConformities.list, { vesselId: vessel.id });
    expect(found).toMatchObject({ grade: 'major', raisedBy: { id: master.id }, workOrderId: expect.any(String) });
    return found;
  });
  expect(await mayShe()).toBe(false);

  const superintendent = await given.member('crewing');
  const { page: office } = await phoneOf(superintendent, { keepsNothing: true });
  await office.goto(pages.vessel(vessel.id));
  await sees(office, `${finding.number}, Failed: ${steering.text}, is a major non-conformity.`);
  await follow(office, 'Open the finding');
  await sees(office, 'Pump 2 stalls');

  await page.goto(`${pages.workOrder(finding.workOrderId)}/work`);
  await fill(page, { Hours: '2' });
  await press(page, 'Complete work');
  await eventually(async () =>
    expect(await admin.call(workOrders.get, { id: finding.workOrderId })).toMatchObject({ status: 'completed' }),
  );
  await follow(page, finding.number);
  await press(page, 'Resolve');
  await fill(page, { 'Corrective action': 'Relief valve renewed' });
  await press(page.getByRole('dialog'), 'Resolve');
  await sees(page, 'must verify it');
  expect(await page.getByRole('button', { name: 'Verify' }).count()).toBe(0);
  expect(await mayShe()).toBe(false);

  await press(office, 'Verify');
  await eventually(async () => expect(await mayShe()).toBe(true));
  expect(await admin.call(nonConformities.get, finding)).toMatchObject({
    resolvedBy: { id: master.id },
    verifiedBy: { id: superintendent.id },
  });
  await page.goto('/dashboard');
  await sees(page, 'Ready to sail');
}, 240_000);

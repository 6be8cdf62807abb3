import { contracts, customerSigning, jobLogs, jobs, pages, signingLinks, signOffs } from '@fairlead/contracts';
import { Accounts, inDays } from '@fairlead/testing';
import { fill, follow, press, sees, send, sendDialog } from '../browser/steps';
import { journey } from './journey';
import { sign } from './safety-steps';
import { admin, page, sea, stored } from './set-up';
import { inDialog, tick } from './steps';

async function loggedDay(code) {
  const { assetId } = await sea.soundVessel([], { code, name: `Tug ${code}` });
  const { id: customerId } = await new Accounts(admin).customer();
  const contract = await admin.call(contracts.create, { title: 'Supply', customerId, startsOn: inDays(-30) });
  const days = { startsOn: inDays(-5), endsOn: inDays(5) };
  const planned = await admin.call(jobs.create, {
    title: 'Tow',
    contractId: contract.id,
    ...days,
    bookings: [{ assetId }],
  });
  const { id: jobId } = await admin.call(jobs.start, planned);
  const activities = [{ to: '24:00', activity: 'working', jobId }];
  const log = await admin.call(jobLogs.create, { assetId, date: inDays(-2), activities });
  const correct = () =>
    admin.call(jobLogs.update, { id: log.id, activities: [{ ...activities[0], activity: 'standby' }] });
  return { contract, jobId, log, correct, standing: () => admin.call(signOffs.standing, { id: jobId }) };
}

journey(
  'a log is disputed on the phone, corrected under the reader, and signed',
  [signOffs.dispute, signOffs.sign, contracts.update],
  async () => {
    const { contract, log, correct, standing } = await loggedDay('SIGNED');
    await page.goto(pages.contract(contract.id));
    await follow(page, 'Edit');
    await tick('Bill only what the customer has signed');
    await send(page, 'Save contract');
    expect(await stored(contracts, contract)).toMatchObject({ signatureRequired: true });

    await page.goto(pages.jobLog(log.id));
    await inDialog('Customer signs', { 'Your name': 'R. Holm', Comment: 'She stood by' }, 'Dispute');
    await sees(page, 'Disputed by R. Holm');

    await press(page, 'Customer signs');
    await page.getByRole('dialog').getByText('Working').waitFor();
    await correct();
    await press(page, 'Show it as it is now');
    await fill(page, { 'Your name': 'R. Holm', 'Your position': 'Site manager' });
    await sign(page);
    await sendDialog(page, 'Sign');
    await sees(page, 'Corrected since');
    expect(await standing()).toMatchObject({
      state: 'signed',
      statement: { parts: [{ activities: [{ activity: 'standby' }] }] },
      signOffs: [{ position: 'Site manager', drawing: expect.stringMatching(/^M/) }, { comment: 'She stood by' }],
    });
  },
);

journey(
  'a job is disputed and then signed through a link, which is then revoked',
  [signingLinks.create, signingLinks.revoke, customerSigning.open, customerSigning.dispute, customerSigning.sign],
  async () => {
    const { jobId, correct, standing } = await loggedDay('LINKED');
    await page.goto(pages.job(jobId));
    const { pathname, hash } = new URL((await inDialog('Send a link', {}, 'Make link')).url);

    await page.goto(pathname + hash);
    await fill(page, { 'Your name': 'T. Berg', Comment: 'She stood by' });
    await send(page, 'Dispute');
    await sees(page, 'T. Berg disputed this');
    await correct();
    await press(page, 'Read it again as it stands now');
    await sees(page, 'It has been changed since');
    await fill(page, { 'Your name': 'T. Berg' });
    await send(page, 'Sign');
    await sees(page, 'T. Berg signed this');
    expect(await standing()).toMatchObject({ state: 'signed', signOffs: [{ takenBy: null }, { outcome: 'disputed' }] });

    await page.goto(pages.job(jobId));
    await inDialog('Revoke');
    expect(await admin.all(signingLinks.list, { jobId })).toMatchObject([{ state: 'revoked' }]);
  },
);

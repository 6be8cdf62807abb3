import {
  contracts,
  customerSigning,
  jobLogs,
  jobs,
  pages,
  signingLinks,
  signOffs,
  sites,
  vetting,
  vettingLinks,
} from '@fairlead/contracts';
import { Accounts, inDays } from '@fairlead/testing';
import { fill, follow, press, sees, send, sendDialog } from '../browser/steps';
import { sails } from '../scenarios/proof/voyage';
import { journey } from './journey';
import { sign } from './safety-steps';
import { admin, given, page, sea, stored } from './set-up';
import { inDialog, row, tick } from './steps';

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
  return { assetId, contract, jobId, log, correct, standing: () => admin.call(signOffs.standing, { id: jobId }) };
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

journey(
  'a log that her track contradicts is flagged, and another is filled in from that track',
  [jobLogs.approve, jobLogs.update, sites.update],
  async () => {
    const { assetId, jobId, log, correct } = await loggedDay('TRACKED');
    await sails(given, assetId, (await admin.call(jobs.timeline, { from: log.date, to: log.date })).startsAt, -7);
    await correct();
    await admin.call(jobLogs.submit, { id: log.id });
    await page.goto(pages.jobLog(log.id));
    await sees(page, 'Standby from 00:00 to 24:00, but she made up to 9 knots for 4 h of it.');
    await inDialog('Approve');
    expect(await stored(jobLogs, log)).toMatchObject({ status: 'approved' });

    const site = await admin.call(sites.create, { code: 'WEST', name: 'West quay' });
    await page.goto(pages.site(site.id));
    await fill(page, { Latitude: '60', Longitude: '-7' });
    await sendDialog(page, 'Save');
    await admin.call(jobLogs.reopen, { id: log.id });
    await page.goto(`${pages.jobLog(log.id)}/edit`);
    await press(page, 'Fill in from her track');
    await press(page, 'Use these');
    await send(page, 'Submit log');
    expect((await stored(jobLogs, log)).activities).toMatchObject([
      { to: '06:00', activity: 'in-port', remark: 'West quay', jobId },
      { to: '08:00', activity: 'transit' },
      { to: '16:00', activity: 'standby' },
      { to: '18:00', activity: 'transit' },
      { to: '24:00', activity: 'in-port' },
    ]);
  },
);

journey(
  "a vessel's papers are shared, vetted and withdrawn",
  [vettingLinks.create, vetting.open, vettingLinks.revoke],
  async () => {
    const vessel = await sea.soundVessel([], { code: 'VETTED', name: 'Tug Vetted' });
    await page.goto(`${pages.vessel(vessel.id)}/papers`);
    await press(page, 'Share her papers');
    await fill(page, { 'Who it is for': 'Outer Bank Wind' });
    await tick('Insurers and dates');
    const { url, sections } = await sendDialog(page, 'Make link');
    expect(sections).toEqual(['particulars', 'certificates', 'insurance']);

    const { pathname, hash } = new URL(url);
    await page.goto(pathname + hash);
    await sees(page, 'HM-VETTED, Mutual');
    await page.goto(`${pages.vessel(vessel.id)}/papers`);
    await inDialog('Revoke');
    await press(page, 'Visits');
    await sees(page, 'recorded a visit');
    expect(await admin.all(vettingLinks.list, { vesselId: vessel.id })).toMatchObject([{ state: 'revoked' }]);
  },
);

journey('revenue at risk leads from the dashboard to its remedy', [], async () => {
  const vessel = await sea.soundVessel([], { code: 'RISKED', name: 'Tug Risked' });
  const certificate = await sea.certificate(vessel, 'OPERATING', { expiresOn: inDays(13) });
  const { id: customerId } = await new Accounts(admin).customer();
  const rates = [{ kind: 'day', activity: 'working', price: '5000' }];
  const { id: contractId } = await admin.call(contracts.create, { title: 'Guard', customerId, rates });
  const days = { startsOn: inDays(10), endsOn: inDays(19) };
  await admin.call(jobs.create, { title: 'Guard', contractId, ...days, bookings: [{ assetId: vessel.assetId }] });

  await page.goto('/dashboard');
  await page.getByRole('link', { name: /in 90 days/ }).click();
  await page.waitForURL('**/revenue-at-risk');
  const risk = row('Tug Risked').filter({ hasText: '30,000.00' });
  await risk.getByRole('link', { name: 'Renew it' }).click();
  await page.waitForURL(`**${pages.shipCertificate(certificate.id)}`);
  expect(new URL(page.url()).pathname).toBe(pages.shipCertificate(certificate.id));
});

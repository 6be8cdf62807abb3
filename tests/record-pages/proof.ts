import {
  contracts,
  customers,
  jobLogs,
  jobs,
  pages,
  signingLinks,
  signOffs,
  vettingLinks,
  VettingSection,
} from '@fairlead/contracts';
import { type Company, inDays, Seafaring } from '@fairlead/testing';

export async function proofPages(given: Company) {
  const { admin } = given;
  const sea = new Seafaring(given);
  const vessel = await sea.soundVessel([], { code: 'PROVEN', name: 'Proven Petrel' });
  const { assetId } = vessel;
  const { id: customerId } = await admin.call(customers.create, { code: 'PROOF', name: 'Exacting Energy' });
  const rates = [{ kind: 'day', activity: 'working', price: '5000' }];
  const terms = { title: 'Guard duty', customerId, startsOn: inDays(-30), rates, signatureRequired: true };
  const { id: contractId } = await admin.call(contracts.create, terms);
  const days = { startsOn: inDays(-3), endsOn: inDays(9) };
  const { id: jobId } = await admin.call(jobs.create, {
    title: 'Guard duty',
    contractId,
    ...days,
    bookings: [{ assetId }],
  });
  await admin.call(jobs.start, { id: jobId });
  await sea.certificate(vessel, 'OPERATING', { expiresOn: inDays(3) });

  const activities = [{ to: '24:00', activity: 'working', jobId }];
  const { id: logId } = await admin.call(jobLogs.create, { assetId, date: inDays(-2), activities });
  await admin.call(signOffs.sign, { jobId, logId, name: 'R. Holm', drawing: 'M10 10L80 60L150 20' });
  await admin.call(jobLogs.update, { id: logId, activities: [{ ...activities[0], activity: 'standby' }] });
  await admin.call(signOffs.dispute, { jobId, logId, name: 'R. Holm', comment: 'She was in port' });
  const links = [
    await admin.call(signingLinks.create, { jobId, logId, to: 'holm@example.com' }),
    await admin.call(vettingLinks.create, {
      vesselId: vessel.id,
      sharedWith: 'Exacting Energy',
      sections: VettingSection.options,
    }),
  ];
  return [
    pages.jobLog(logId),
    pages.vettingLink(vessel.id),
    pages.report('revenue-at-risk'),
    ...links.map(({ url }) => new URL(url)).map(({ pathname, hash }) => pathname + hash),
  ];
}

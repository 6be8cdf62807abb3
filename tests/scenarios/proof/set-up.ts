import { jobLogs, signOffs } from '@fairlead/contracts';
import { Client } from '@fairlead/testing';
import type { Charterer } from '../jobs/charterer';

export const DRAWING = 'M10 10L80 60L150 20';

export const tokenOf = ({ url }) => new URL(url).hash.slice(1);

export const visitorTo = ({ given }: Charterer) => new Client(given.product.url);

/** A started job of June 2025, with a submitted log of its first day. */
export async function workedDay(office: Charterer, fields = {}, entries = {}) {
  const { assetId } = await office.sea.soundVessel();
  const job = await office.started([{ assetId }], fields);
  const log = await office.log(assetId, '2025-06-01', job.id, entries);
  return { assetId, job, log, work: { jobId: job.id, logId: log.id } };
}

export const standing = (by, { jobId, logId = undefined }) => by.call(signOffs.standing, { id: jobId, logId });

export const sign = (by, work, more = {}) =>
  by.call(signOffs.sign, { ...work, name: 'R. Holm', position: 'Site manager', drawing: DRAWING, ...more });

export const dispute = (by, work) =>
  by.call(signOffs.dispute, { ...work, name: 'R. Holm', comment: 'She stood by from noon' });

export const standbyFromNoon = (jobId) => [
  { to: '12:00', activity: 'working', jobId },
  { to: '24:00', activity: 'standby', jobId },
];

export async function correct({ admin }: Charterer, { id }, entries) {
  await admin.call(jobLogs.reopen, { id });
  return admin.call(jobLogs.update, { id, ...entries, submit: true });
}

import { type SigningStanding, signOffs } from '@fairlead/contracts';
import { after, narrowedTo, standingOf } from '@fairlead/rules';
import type { CopyView } from '../copy/copy-view';
import { keptList } from '../copy/kept-list';
import { answer, gather } from '../copy/kept-part';
import { firstKeptDay, keptJobs, keptLogs, LOG_DAYS_KEPT } from './jobs.kept';

/** Without their drawings, which would be most of a copy. */
export const keptSignOffs = keptList({
  name: 'sign-offs',
  list: signOffs.list,
  async collect(reader) {
    const jobIds = new Set((await reader.rows(keptJobs)).map(({ id }) => id));
    const from = after(reader.today, { days: -LOG_DAYS_KEPT });
    const given = await gather(reader.vessels, ({ assetId }) =>
      reader.list(signOffs.list, { vesselAssetId: assetId, from }),
    );
    return given.filter(({ jobId }) => jobIds.has(jobId));
  },
  searched: ({ jobNumber, name }) => [jobNumber, name],
  answers: () => [answer(signOffs.standing, ({ id, logId }, copy) => signingStanding(id, logId, copy))],
});

/** Days that are too old to be kept are left out, so that none is taken for changed. */
export function signingStanding(jobId: string, logId: string | null | undefined, copy: CopyView): SigningStanding {
  const job = copy.get(keptJobs, jobId);
  const logs = (logId ? [copy.get(keptLogs, logId)] : copy.rows(keptLogs)).filter(({ shares }) =>
    shares.some((share) => share.jobId === jobId),
  );
  const given = narrowedTo(
    copy.rows(keptSignOffs).filter((signOff) => signOff.jobId === jobId),
    (part) =>
      part.kind !== 'day' ||
      (part.date >= firstKeptDay(copy) && copy.rows(keptLogs).some(({ assetId }) => assetId === part.assetId)),
  );
  const work = {
    job,
    bookings: job.bookings,
    logs,
    today: copy.today,
    timeZone: copy.profile.company.timeZone,
    isOneLog: Boolean(logId),
  };
  return { ...standingOf(work, given), jobNumber: job.number, customerName: job.customerName };
}

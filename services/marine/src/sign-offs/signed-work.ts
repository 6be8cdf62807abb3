import type { Hire, SignOff } from '@fairlead/contracts';
import { CustomersWord } from '@fairlead/rules';
import { type Context, FOR_EVER, loadByIds } from '@fairlead/service-kit';
import { JobEntity } from '../jobs/job.entity';
import { signOffsOn } from './job-work';

export type WordOn = (jobId: string) => CustomersWord<SignOff>;

/** What the customers of some jobs have said, whoever asks. It is for billing, which has checked its caller. */
export async function wordOnJobs(context: Context, ids: readonly string[]): Promise<WordOn> {
  const jobIds = [...new Set(ids)];
  const given = await signOffsOn(context, jobIds);
  const words = new Map(
    (await loadByIds(context.db, JobEntity, jobIds)).map(({ id, customerId }) => {
      const answers = given.filter(({ jobId }) => jobId === id);
      return [id, new CustomersWord(customerId, answers)];
    }),
  );
  return (jobId) => words.get(jobId) ?? new CustomersWord('', []);
}

type Signing = 'signedThrough' | 'disputed';

export function signingOfHire(hire: Omit<Hire, Signing>, wordOn: WordOn): Pick<Hire, Signing> {
  const { id: bookingId, assetId, assetName, onHireOn: date, offHireOn } = hire;
  const days = { bookingId, assetId, assetName, date, through: offHireOn ?? FOR_EVER };
  const { answer, shown } = wordOn(hire.jobId).lastOn({ kind: 'hire', ...days }) ?? {};
  const isSigned = answer?.outcome === 'signed' && shown?.kind === 'hire';
  return { signedThrough: isSigned ? shown.through : null, disputed: answer?.outcome === 'disputed' };
}

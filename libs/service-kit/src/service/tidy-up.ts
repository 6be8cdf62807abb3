import { forgetReplacedJobs } from '../jobs/failed-jobs';
import { forgetOldErrors } from '../imports/history';
import type { ServiceRuntime } from '../runtime/service-runtime';
import { forgetBriefCommits } from '../work/commits';
import { forgetExpiredKeys } from '../work/idempotency';

/** No request holds a temporary file for a day. */
const ABANDONED_AFTER_MS = 24 * 3600 * 1000;

export async function tidyUp({ database: { manager: db }, files }: ServiceRuntime): Promise<void> {
  await forgetExpiredKeys(db);
  await forgetBriefCommits(db);
  await forgetOldErrors(db);
  await forgetReplacedJobs(db);
  // eslint-disable-next-line no-restricted-syntax -- the store stamps its files with the real time
  const abandonedBefore = new Date(Date.now() - ABANDONED_AFTER_MS);
  for await (const { key, writtenAt } of files.list('temporary')) {
    if (writtenAt < abandonedBefore) await files.remove(key);
  }
}

import { logLifecycle, type LogVerb } from '@fairlead/rules';
import type { UnitOfWork } from '@fairlead/service-kit';
import { lockAssetsOfLogs } from '../jobs/locks';
import { JobLogEntity } from './job-log.entity';

export async function lockLogTo(
  verb: LogVerb,
  work: UnitOfWork,
  { id, version }: { id: string; version?: number },
): Promise<JobLogEntity> {
  await lockAssetsOfLogs(work, [id]);
  const log = await work.lock(JobLogEntity, { id, version });
  logLifecycle.assertCan(verb, log);
  return log;
}

import { type ActionOf, billableWork, type Input, type Output } from '@fairlead/contracts';
import { Handles, select, type UnitOfWork } from '@fairlead/service-kit';
import { Controller } from '@nestjs/common';
import { lockAssetsOfLogs } from '../jobs/locks';
import { JobLogEntity, LogShareEntity } from './job-log.entity';

type Claim = typeof billableWork.claim;

function lockClaimsOf(work: UnitOfWork, invoiceId: string): Promise<void> {
  return work.lockName(`claims of invoice ${invoiceId}`);
}

async function lockLogs(work: UnitOfWork, ids: readonly string[]): Promise<JobLogEntity[]> {
  await lockAssetsOfLogs(work, ids);
  return work.lockByIds(JobLogEntity, ids);
}

async function keepAnswer({ db }: UnitOfWork, invoiceId: string, agreed: boolean): Promise<void> {
  await db.query('INSERT INTO invoice_claims VALUES ($1, $2) ON CONFLICT (invoice_id) DO UPDATE SET agreed = $2', [
    invoiceId,
    agreed,
  ]);
}

function saveBilled(work: UnitOfWork, logs: JobLogEntity[], action: ActionOf<'job-log'>): Promise<void> {
  for (const log of logs) log.status = log.lines.every(({ invoiceId }) => invoiceId) ? 'invoiced' : 'approved';
  return work.saveAll(logs, action);
}

/** Marine owns which logs are billed. Each invoice's answer is kept, so a late or repeated request changes nothing. */
@Controller()
export class LogClaimHandlers {
  @Handles(billableWork.claim)
  async claim({ invoiceId, logs: wanted }: Input<Claim>, work: UnitOfWork): Promise<Output<Claim>> {
    await lockClaimsOf(work, invoiceId);
    const [answered] = await work.db.query<Output<Claim>[]>('SELECT agreed FROM invoice_claims WHERE invoice_id = $1', [
      invoiceId,
    ]);
    if (answered) return answered;

    const logs = await lockLogs(
      work,
      wanted.map(({ logId }) => logId),
    );
    const free = wanted.flatMap(({ logId, jobId, approvedAt }) => {
      const log = logs.find(({ id }) => id === logId);
      const share = log?.lines.find((line) => line.jobId === jobId);
      return log?.approvedAt === approvedAt && share?.invoiceId === null ? share : [];
    });
    const agreed = free.length === wanted.length;
    await keepAnswer(work, invoiceId, agreed);
    if (agreed) {
      for (const share of free) share.invoiceId = invoiceId;
      await saveBilled(work, logs, 'billed');
    }
    return { agreed };
  }

  @Handles(billableWork.free)
  async free({ invoiceId, except }: Input<typeof billableWork.free>, work: UnitOfWork): Promise<Record<string, never>> {
    await lockClaimsOf(work, invoiceId);
    await keepAnswer(work, invoiceId, false);

    const held = await select(work.db, LogShareEntity, { invoiceId }).getMany();
    const logs = await lockLogs(work, [...new Set(held.map(({ documentId }) => documentId))]);
    for (const share of logs.flatMap(({ lines }) => lines)) {
      const isKept = except.some(({ logId, jobId }) => logId === share.documentId && jobId === share.jobId);
      if (share.invoiceId === invoiceId && !isKept) share.invoiceId = null;
    }
    await saveBilled(work, logs, 'freed-from-its-invoice');
    return {};
  }
}

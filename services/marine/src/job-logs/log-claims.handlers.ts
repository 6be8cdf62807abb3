import { type ActionOf, billableWork, type Input, type Output } from '@fairlead/contracts';
import { Handles, type UnitOfWork } from '@fairlead/service-kit';
import { Controller } from '@nestjs/common';
import { lockJobWork } from '../jobs/job.entity';
import { JobLogEntity } from './job-log.entity';

type Claim = typeof billableWork.claim;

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
    await lockJobWork(work);
    const [answered] = await work.db.query<Output<Claim>[]>('SELECT agreed FROM invoice_claims WHERE invoice_id = $1', [
      invoiceId,
    ]);
    if (answered) return answered;

    const logs = await work.lockByIds(
      JobLogEntity,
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
    await lockJobWork(work);
    await keepAnswer(work, invoiceId, false);

    const held = 'record.id IN (SELECT document_id FROM log_shares WHERE invoice_id = :invoiceId)';
    const logs = await work.lockAll(JobLogEntity, held, { invoiceId });
    for (const share of logs.flatMap(({ lines }) => lines)) {
      const isKept = except.some(({ logId, jobId }) => logId === share.documentId && jobId === share.jobId);
      if (share.invoiceId === invoiceId && !isKept) share.invoiceId = null;
    }
    await saveBilled(work, logs, 'freed-from-its-invoice');
    return {};
  }
}

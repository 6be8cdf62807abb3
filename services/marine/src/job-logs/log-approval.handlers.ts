import { type Input, type JobLog, jobLogs } from '@fairlead/contracts';
import { toPrice } from '@fairlead/money';
import {
  assign,
  type Call,
  clock,
  conflict,
  Handles,
  ignoreOutage,
  personOf,
  refused,
  select,
  type UnitOfWork,
} from '@fairlead/service-kit';
import { Controller } from '@nestjs/common';
import { In } from 'typeorm';
import { JobEntity } from '../jobs/job.entity';
import { checkAgainstTelemetry } from '../tracks/log-checks.queries';
import { JobLogEntity } from './job-log.entity';
import { lockLogTo } from './locking';
import { runsUntil, showLog } from './show-log';
import { setFuel } from './tanks';

/** Instruments can be wrong too, so the approver decides. The audit dashboard shows that they did. */
async function flagFor({ id }: { id: string }, call: Call): Promise<'override' | undefined> {
  const check = await checkAgainstTelemetry(call, await call.get(JobLogEntity, id)).catch(ignoreOutage);
  return check?.state === 'contradicted' ? 'override' : undefined;
}

@Controller()
export class LogApprovalHandlers {
  /** A day's work can always be written down. It is billed only for a job that passed its check at the start. */
  @Handles(jobLogs.approve, flagFor)
  async approve(input: Input<typeof jobLogs.approve>, work: UnitOfWork, flag?: 'override'): Promise<JobLog> {
    const log = await lockLogTo('approve', work, input);
    const until = runsUntil(log, work.caller);
    if (until)
      throw refused('log-not-over', `This log runs until ${until}, which is still to come. Approve it after that.`);
    const planned = await select(work.db, JobEntity, {
      id: In(log.lines.map(({ jobId }) => jobId)),
      status: 'planned',
    })
      .limit(1)
      .getOne();
    if (planned) throw refused('job-not-started', `This log names ${planned.number}. Start that job first.`);

    assign(log, { status: 'approved', approvedBy: personOf(work.caller), approvedAt: clock.instant() });
    return showLog(await work.save(log, 'approved', flag), work.caller);
  }

  @Handles(jobLogs.reopen)
  async reopen(input: Input<typeof jobLogs.reopen>, work: UnitOfWork): Promise<JobLog> {
    const log = await lockLogTo('reopen', work, input);
    if (log.isBilled)
      throw conflict(
        'log-billed',
        `${log.number} is on an invoice. Void that invoice first, or credit the log's lines on it.`,
      );

    assign(log, { status: 'draft', approvedBy: null, approvedAt: null, reason: input.reason ?? null });
    return showLog(await work.save(log, 'reopened'), work.caller);
  }

  /** The supplier's price often reaches the office long after the day is billed. It changes costs alone. */
  @Handles(jobLogs.priceFuel)
  async priceFuel(input: Input<typeof jobLogs.priceFuel>, work: UnitOfWork): Promise<JobLog> {
    const log = await lockLogTo('price-fuel', work, input);
    const { price, openingPrice } = input;
    if (!price && !openingPrice) throw refused('price-required', 'Give a price.', 'price');
    if (!log.fuel || (price && log.fuel.received === '0')) {
      throw refused('nothing-received', 'No fuel was received that day.', 'price');
    }
    if (openingPrice && !log.tank?.opensUnpriced) {
      throw refused(
        'priced-before',
        'An earlier log gives a price. Price the opening of her first log.',
        'openingPrice',
      );
    }
    const { baseCurrency } = work.caller.company;
    const prices = {
      price: price && toPrice(price, baseCurrency),
      openingPrice: openingPrice && toPrice(openingPrice, baseCurrency),
    };
    await setFuel(work, log, assign({ ...log.fuel }, prices));
    return showLog(await work.save(log, 'priced-its-fuel'), work.caller);
  }
}

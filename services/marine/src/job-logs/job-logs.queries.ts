import {
  assets,
  contracts,
  holds,
  type Input,
  type JobLog,
  type JobLogRow,
  jobLogs,
  type LogStart,
  type Page,
  type StoredFile,
} from '@fairlead/contracts';
import { LogDay } from '@fairlead/rules';
import {
  type Call,
  type Context,
  filter,
  Handles,
  ignoreOutage,
  notFound,
  paginate,
  printForDownload,
  search,
  type Select,
  select,
  withinReach,
} from '@fairlead/service-kit';
import { Controller } from '@nestjs/common';
import { In } from 'typeorm';
import { wordOnJobs } from '../sign-offs/signed-work';
import { signOffsUnder } from './backing.handlers';
import { bookedDay } from './booked-day';
import { metersOf } from './dials';
import { JobLogEntity, LogShareEntity } from './job-log.entity';
import { printedLog } from './log-printout';
import { fuelOf, showLog } from './show-log';
import { lastWithFuel } from './tanks';

const SHARES = 'SELECT FROM log_shares AS share WHERE share.document_id = log.id';
const UNBILLED = `log.status = 'approved' AND EXISTS (${SHARES} AND invoice_id IS NULL
  AND (SELECT contract_id FROM jobs WHERE id = share.job_id AND harbour IS NULL) IS NOT NULL)`;

function logsInReach({ db, caller }: Context): Select<JobLogEntity> {
  const query = db.createQueryBuilder(JobLogEntity, 'log');
  withinReach(query, caller, 'log');
  return query;
}

@Controller()
export class JobLogQueries {
  @Handles(jobLogs.list)
  async list(input: Input<typeof jobLogs.list>, call: Call): Promise<Page<JobLogRow>> {
    const query = logsInReach(call);
    search(query, input.q, ['log.asset_code', 'log.asset_name', 'log.job_numbers']);
    filter(query, {
      'log.status = :value': input.status,
      [`(${UNBILLED}) = :value`]: input.unbilled,
      'log.asset_id = :value': input.assetId,
      [`EXISTS (${SHARES} AND job_id = :value)`]: input.jobId,
      [`EXISTS (${SHARES} AND invoice_id = :value)`]: input.invoiceId,
      'log.date >= :value': input.from,
      'log.date <= :value': input.to,
    });
    const page = await paginate(call, query, input, {
      sorts: { date: 'log.date', asset: 'log.asset_name' },
      toRow: (log) => log,
    });

    const shares = await select(call.db, LogShareEntity, { documentId: In(page.items.map(({ id }) => id)) }).getMany();
    for (const log of page.items) log.lines = shares.filter(({ documentId }) => documentId === log.id);
    return { ...page, items: page.items.map((log) => showLog(log, call.caller)) };
  }

  @Handles(jobLogs.get)
  async get({ id }: Input<typeof jobLogs.get>, call: Call): Promise<JobLog> {
    return showLog(await call.get(JobLogEntity, id), call.caller);
  }

  @Handles(jobLogs.pdf)
  async pdf({ id }: Input<typeof jobLogs.pdf>, call: Call): Promise<StoredFile> {
    const log = await call.get(JobLogEntity, id);
    const watermark = log.approvedBy ? undefined : 'Not approved';
    const number = `${log.assetCode} ${log.date}`;
    const jobIds = holds(call.caller, 'sign-off.read') ? log.lines.map(({ jobId }) => jobId) : [];
    const content = [...printedLog(log), ...signOffsUnder(call, log, jobIds, await wordOnJobs(call, jobIds))];
    return printForDownload(call, { title: 'Daily log', number, watermark, content });
  }

  /** A day can be logged while billing is away. The form then lacks only the names of the contract's measures. */
  @Handles(jobLogs.startFrom)
  async startFrom({ id: assetId, ...input }: Input<typeof jobLogs.startFrom>, call: Call): Promise<LogStart> {
    const date = call.dateUpToToday(input.date);
    const [asset] = await call.ask(assets.lookUp, { ids: [assetId] });
    if (!asset) throw notFound();

    const { jobs, bookings } = await bookedDay(call, assetId, date);
    const ids = jobs.flatMap(({ contractId }) => contractId ?? []);
    const agreed = ids.length > 0 ? await call.ask(contracts.lookUp, { ids }).catch(ignoreOutage) : [];
    const latest = await logsInReach(call)
      .andWhere('log.asset_id = :assetId AND log.date <= :date', { assetId, date })
      .orderBy('log.date', 'DESC')
      .limit(2)
      .getMany();
    const before = latest.find((log) => log.date < date);
    const fuelled = await lastWithFuel(call, assetId, date);

    return {
      logId: latest.find((log) => log.date === date)?.id ?? null,
      assetName: asset.name,
      dayMinutes: new LogDay(date, call.caller.company.timeZone).minutes,
      jobs: jobs.map((job) => ({
        ...job,
        measures: agreed?.find(({ id }) => id === job.contractId)?.measures ?? [],
        booked: bookings.some(({ documentId }) => documentId === job.id),
      })),
      meters: await metersOf(call, assetId),
      before: before ? showLog(await call.get(JobLogEntity, before.id), call.caller) : null,
      fuelBefore: fuelled && fuelOf(fuelled),
    };
  }
}

import { setTimeout as delay } from 'node:timers/promises';
import {
  billableWork,
  factsOfService,
  type Input,
  type Output,
  partInWords,
  printedDay,
  type SignOff,
  type WorkPart,
} from '@fairlead/contracts';
import { LogDay, loggedDayOf, partsOf } from '@fairlead/rules';
import {
  type Call,
  type Context,
  Handles,
  ignoreOutage,
  MUTED,
  print,
  type Printed,
  printedFacts,
  select,
} from '@fairlead/service-kit';
import { Controller } from '@nestjs/common';
import { In } from 'typeorm';
import { BookingEntity, JobEntity } from '../jobs/job.entity';
import { printedSignOff } from '../sign-offs/printed-sign-off';
import { type WordOn, wordOnJobs } from '../sign-offs/signed-work';
import { trackOf } from '../tracks/log-checks.queries';
import { printedTracks } from '../tracks/printed-track';
import { JobLogEntity } from './job-log.entity';
import { printedLog } from './log-printout';

type Print = typeof billableWork.print;

/** Well within the time that billing waits for the whole file. */
const TELEMETRY_WAIT_MS = 2500;

/** The answers that stand under a log. One that is no longer valid is left out. */
export function signOffsUnder(
  context: Context,
  log: JobLogEntity,
  jobIds: readonly string[],
  wordOn: WordOn,
): Printed[] {
  return jobIds.flatMap((jobId) => {
    const last = wordOn(jobId).lastOn(loggedDayOf(log, jobId));
    return last ? printedSignOff(context, last.answer) : [];
  });
}

/** The runs of time on these jobs. Where she went for anyone else is not their customer's to see. */
function spansOn({ date, activities }: JobLogEntity, jobIds: readonly string[], zone: string): [number, number][] {
  const day = new LogDay(date, zone);
  const spans: [number, number][] = [];
  for (const { from, to } of activities.filter(({ jobId }) => jobIds.includes(jobId ?? ''))) {
    const [start, end, last] = [+day.instantOf(from, 'activities'), +day.instantOf(to, 'activities'), spans.at(-1)];
    if (last?.[1] === start) last[1] = end;
    else spans.push([start, end]);
  }
  return spans;
}

/** An invoice can be sent while telemetry is away. Its backing then says what is missing. */
async function telemetryOf(call: Call, assetId: string, spans: [number, number][]): Promise<Printed[]> {
  const asked = Promise.all(spans.map((span) => trackOf(call, assetId, ...span))).catch(ignoreOutage);
  const tracks = await Promise.race([asked, delay(TELEMETRY_WAIT_MS, undefined, { ref: false })]);
  return tracks ? printedTracks(tracks) : [{ text: 'Her telemetry could not be read just now.', color: MUTED }];
}

async function backingOfService(call: Call, { number }: JobEntity, part: WorkPart): Promise<Printed[]> {
  if (part.kind !== 'service' || !part.backAt) return [];
  const track = await telemetryOf(call, part.assetId, [[Date.parse(part.underWayAt), Date.parse(part.backAt)]]);
  const heading = { text: `${number}: ${partInWords(part)}`, bold: true, marginBottom: 4 };
  return [{ stack: [heading, printedFacts(Object.fromEntries(factsOfService(part))), ...track], unbreakable: true }];
}

/** For work that is not billed from logs: hire and harbour jobs. */
async function backingOfJobs(call: Call, jobIds: readonly string[], wordOn: WordOn): Promise<Printed[]> {
  const { db, today, caller } = call;
  const jobs = await select(db, JobEntity, { id: In(jobIds) })
    .orderBy('record.number')
    .getMany();
  const booked = await select(db, BookingEntity, { documentId: In(jobIds) })
    .orderBy('record.position')
    .getMany();
  const ofEach = jobs.map(async (job) => {
    const bookings = booked.filter(({ documentId }) => documentId === job.id);
    const parts = partsOf({ job, bookings, logs: [], today, timeZone: caller.company.timeZone });
    const signed = new Map<SignOff, WorkPart[]>();
    for (const { answer, shown } of parts.flatMap((part) => wordOn(job.id).lastOn(part) ?? [])) {
      signed.set(answer, [...(signed.get(answer) ?? []), shown]);
    }
    const tracks = await Promise.all(parts.map((part) => backingOfService(call, job, part)));
    return [...tracks.flat(), ...[...signed].map(([signOff, shown]) => printedSignOff(call, signOff, shown))];
  });
  return (await Promise.all(ofEach)).flat();
}

/** What goes to a customer with an invoice. Billing has checked that the caller may open that invoice. */
@Controller()
export class BackingHandlers {
  @Handles(billableWork.print)
  async print({ logs: shares, jobIds: otherJobIds }: Input<Print>, call: Call): Promise<Output<Print>> {
    const logs = await select(call.db, JobLogEntity, { id: In(shares.map(({ logId }) => logId)) })
      .orderBy('record.date')
      .addOrderBy('record.assetName')
      .getMany();
    const jobIds = shares.map(({ jobId }) => jobId);
    const wordOn = await wordOnJobs(call, [...jobIds, ...otherJobIds]);

    const ofLogs = await Promise.all(
      logs.map(async (log) => {
        const own = shares.filter(({ logId }) => logId === log.id).map(({ jobId }) => jobId);
        return [
          ...printedLog(log, jobIds),
          ...(await telemetryOf(call, log.assetId, spansOn(log, own, call.caller.company.timeZone))),
          ...signOffsUnder(call, log, own, wordOn),
        ];
      }),
    );
    const sheets = [...ofLogs, await backingOfJobs(call, otherJobIds, wordOn)].filter((sheet) => sheet.length > 0);
    if (sheets.length === 0) return { pdf: null };

    const content = sheets.map((stack, at): Printed => ({ stack, pageBreak: at > 0 ? 'before' : undefined }));
    const ends = new Set([logs[0], logs.at(-1)].flatMap((log) => (log ? printedDay(log.date) : [])));
    const title = logs.length > 0 ? 'Daily logs' : 'Record of work';
    const { bytes } = await print(call, { title, number: [...ends].join(' to '), content });
    return { pdf: bytes.toString('base64') };
  }
}

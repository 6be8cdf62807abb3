import { z } from 'zod';
import { atVersion, byId, computed, figure, flag, id, note, nothing, plainDate, removal } from '../platform/fields';
import { StoredFile } from '../platform/files';
import { listFields, pageOf } from '../platform/lists';
import { type Command, command, download, offline, query } from '../platform/operation';
import { Measure } from './job';
import { JobLog, JobLogRow, LogEntries, LoggedDial, LogStatus } from './job-log';

export const MISSING_DAYS_LOOKED_BACK = 366;

/** What a day's log starts from. */
export const LogStart = z.object({
  logId: id.nullable().describe('Set if the day has a log already'),
  assetName: z.string(),
  dayMinutes: z.int(),
  jobs: z
    .array(z.object({ id, number: z.string(), title: z.string(), measures: z.array(Measure), booked: z.boolean() }))
    .describe('Those that it may name: first the ones that are booked that day, then any that has run over'),
  meters: z.array(LoggedDial.omit({ value: true }).extend({ dial: computed.nullable() })),
  before: JobLog.nullable().describe('The last log before that day'),
  fuelBefore: JobLog.shape.fuel.describe('That of the last log with fuel before that day'),
});
export type LogStart = z.infer<typeof LogStart>;

export const MissingLog = z.object({
  id: z.string(),
  date: plainDate,
  assetId: id,
  assetName: z.string(),
  jobNumbers: z.string(),
});
export type MissingLog = z.infer<typeof MissingLog>;

const reading = { access: 'job-log.read', shows: ['JobLog'] } as const;
const writing = { access: 'job-log.write', output: JobLog, touches: ['JobLog'] } as const;
const submit = z.boolean().optional().describe('Submit it too. If that is refused, nothing is saved');

function verb<In extends z.ZodObject>(
  name: string,
  access: 'job-log.write' | 'job-log.approve',
  summary: string,
  input: In,
): Command<In, typeof JobLog> {
  const route = { path: `/job-logs/:id/${name}`, subject: `marine.job-log.${name}` };
  return command({ ...writing, ...route, access, summary, input });
}

export const jobLogs = {
  list: query({
    ...reading,
    summary: 'List daily logs',
    path: '/job-logs',
    subject: 'marine.job-log.list',
    input: z.object({
      ...listFields(['date', 'asset'], '-date'),
      status: LogStatus.optional(),
      unbilled: flag.optional().describe("Approved, with time on a contract's job that no invoice holds"),
      assetId: id.optional(),
      jobId: id.optional(),
      invoiceId: id.optional(),
      from: plainDate.optional(),
      to: plainDate.optional(),
    }),
    output: pageOf(JobLogRow),
    sheet: {
      name: 'job-logs',
      columns: [
        { header: 'Date', field: 'date', type: 'date' },
        { header: 'Vessel or asset', field: 'assetName' },
        { header: 'Jobs', field: 'jobNumbers' },
        { header: 'Status', field: 'status', type: 'word' },
        { header: 'Working hours', field: 'workingHours', type: 'number' },
        { header: 'Litres burnt', field: 'fuelBurnt', type: 'number' },
        { header: 'Litres on board', field: 'fuelClosing', type: 'number' },
        { header: 'Tonnes of CO2', field: 'co2', type: 'number' },
      ],
    },
  }),
  missing: query({
    ...reading,
    summary: 'List the booked days of the past year, up to yesterday, that have no log. The latest come first',
    path: '/missing-job-logs',
    subject: 'marine.job-log.missing',
    input: z.object({ assetId: id.optional(), jobId: id.optional() }),
    output: z.object({ items: z.array(MissingLog), total: z.int() }),
  }),
  startFrom: query({
    summary: "Get what a day's log starts from: the log before, the day's jobs and the meters",
    path: '/assets/:id/log-start',
    subject: 'marine.job-log.start-from',
    access: 'job-log.read',
    input: byId.extend({ date: plainDate.optional().describe('Today when left out') }),
    output: LogStart,
    shows: ['JobLog', 'Meter'],
  }),
  get: query({
    ...reading,
    summary: 'Get one log',
    path: '/job-logs/:id',
    subject: 'marine.job-log.get',
    input: byId,
    output: JobLog,
  }),
  pdf: download({
    summary: 'Download a log as a PDF',
    path: '/job-logs/:id/pdf',
    subject: 'marine.job-log.pdf',
    access: 'job-log.read',
    input: byId,
    output: StoredFile,
  }),
  create: command({
    ...writing,
    summary: "Write a vessel's or an asset's log for one day",
    path: '/job-logs',
    subject: 'marine.job-log.create',
    offline: true,
    input: LogEntries.extend({ assetId: id, date: plainDate.optional().describe('Today when left out'), submit }),
    creates: true,
  }),
  update: command({
    ...writing,
    summary: 'Change the fields sent of a draft. A list, or the fuel, is replaced whole',
    method: 'PATCH',
    path: '/job-logs/:id',
    subject: 'marine.job-log.update',
    offline: true,
    input: LogEntries.extend({ ...atVersion.shape, submit }),
  }),
  remove: command({
    ...writing,
    summary: 'Delete a draft that was never submitted',
    method: 'DELETE',
    path: '/job-logs/:id',
    subject: 'marine.job-log.remove',
    input: removal,
    output: nothing,
  }),
  submit: offline(
    verb('submit', 'job-log.write', 'Submit a log that covers its day, and feed its dials to the meters', atVersion),
  ),
  withdraw: offline(verb('withdraw', 'job-log.write', 'Take a submitted log back as a draft', atVersion)),
  approve: verb(
    'approve',
    'job-log.approve',
    'Approve a log whose last activity has ended, so that it can be billed',
    atVersion,
  ),
  reopen: verb(
    'reopen',
    'job-log.approve',
    'Send back a submitted log, or an approved one that no invoice bills',
    atVersion.extend({ reason: note.nullish() }),
  ),
  priceFuel: verb(
    'price-fuel',
    'job-log.approve',
    'Give the price of the fuel that was received, or that she opened with, whatever the state of the log',
    atVersion.extend({ price: figure.optional(), openingPrice: figure.optional() }),
  ),
};

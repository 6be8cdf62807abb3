import { z } from 'zod';
import type { Permission } from '../identity/permissions';
import { count } from '../marine/marine-rules';
import { ofAVessel } from '../marine/vessels';
import {
  atVersion,
  byId,
  code,
  flag,
  id,
  instant,
  moment,
  name,
  note,
  nothing,
  oneOf,
  Person,
  plainDate,
  reason,
  recordFields,
  text,
} from '../platform/fields';
import { MAX_UPLOAD_BYTES } from '../platform/files';
import { dayOrTime, type ImportColumn, importKind, importOptions } from '../platform/imports';
import { listFields, pageOf } from '../platform/lists';
import { type Command, command, query, upload } from '../platform/operation';

export const ReportKind = z.enum(['near-miss', 'hazard', 'injury', 'damage', 'pollution']);
export type ReportKind = z.infer<typeof ReportKind>;

export const SafetyReportStatus = z.enum(['open', 'closed', 'withdrawn']);
export type SafetyReportStatus = z.infer<typeof SafetyReportStatus>;

export const InjuryOutcome = z.enum(['first-aid', 'medical-treatment', 'restricted-work', 'lost-time', 'fatality']);
export type InjuryOutcome = z.infer<typeof InjuryOutcome>;

/** Only those with `injury.read`, and whoever put their name to it, are shown these of an injury. */
const ReportDetails = z.object({
  location: z.string().nullable(),
  description: z.string().nullable(),
  injuredName: z.string().nullable(),
  injuryOutcome: InjuryOutcome.nullable(),
  daysLost: z.int().nullable(),
  immediateCause: z.string().nullable(),
  rootCause: z.string().nullable(),
  lesson: z.string().nullable(),
  reason: z.string().nullable().describe('Why it was reopened or withdrawn'),
  reportedBy: Person.nullable().describe('Null for an anonymous one'),
});
export type ReportDetails = z.infer<typeof ReportDetails>;

export const SafetyReport = ReportDetails.extend({
  ...recordFields,
  ...ofAVessel,
  number: z.string(),
  kind: ReportKind,
  title: z.string(),
  at: instant,
  status: SafetyReportStatus,
  serious: z.boolean(),
  anonymous: z.boolean(),
  restricted: z.boolean().describe('It is an injury, whose details are left out for this caller'),
  lessonSentOn: plainDate.nullable(),
});
export type SafetyReport = z.infer<typeof SafetyReport>;

const ReportDraft = z.object({
  title: name,
  kind: ReportKind.optional().describe('A near miss when left out'),
  at: moment.optional().describe('Now when left out'),
  serious: z.boolean().optional().describe('An injury and pollution always are'),
  location: text(200).nullish(),
  description: note.nullish(),
  injuredName: text(200).nullish(),
  injuryOutcome: InjuryOutcome.nullish(),
  daysLost: count(0, 9999).nullish(),
});
export type ReportDraft = z.infer<typeof ReportDraft>;

const columns: ImportColumn[] = [
  { header: 'Fairlead number', field: 'number', hint: 'Empty for a new one' },
  { header: 'Vessel', field: 'vesselCode', hint: "The vessel's code" },
  { header: 'Kind', field: 'kind', type: 'word', hint: 'Near miss, hazard, injury, damage or pollution' },
  { header: 'Title', field: 'title', hint: 'What happened. With the vessel and the day, it finds a known one' },
  {
    header: 'Happened at',
    field: 'at',
    aliases: ['date', 'happened on'],
    type: 'date',
    withTime: true,
    hint: "A day, or a day and a time in the company's zone",
  },
  { header: 'Serious', field: 'serious', type: 'yes-no', hint: 'An injury and pollution always are' },
  {
    header: 'Status',
    field: 'status',
    type: 'word',
    hint: 'Open or closed, for a new one. A row that says Withdrawn is passed over',
  },
  { header: 'Where', field: 'location', aliases: ['location'], hint: 'The place aboard' },
  { header: 'Description', field: 'description', hint: 'Any detail' },
  { header: 'Injured person', field: 'injuredName', hint: 'For an injury' },
  {
    header: 'Outcome',
    field: 'injuryOutcome',
    type: 'word',
    hint: 'First aid, medical treatment, restricted work, lost time or fatality',
  },
  { header: 'Days lost', field: 'daysLost', type: 'number', hint: 'For an injury' },
  { header: 'Immediate cause', field: 'immediateCause', hint: 'What led to it' },
  { header: 'Root cause', field: 'rootCause', hint: 'Needed for a serious one that is closed' },
  { header: 'Lesson', field: 'lesson', hint: 'It is kept with the report, and is not sent to the fleet' },
];

const Investigation = z.object({ immediateCause: note.nullish(), rootCause: note.nullish(), lesson: note.nullish() });

const showing = { access: 'safety.read', shows: ['SafetyReport', 'Vessel'] } as const;
const changing = { access: 'safety.write', output: SafetyReport, touches: ['SafetyReport'] } as const;

function verb<In extends z.ZodObject>(
  word: string,
  summary: string,
  input: In,
  access: Permission = changing.access,
): Command<In, typeof SafetyReport> {
  return command({
    ...changing,
    summary,
    input,
    access,
    path: `/safety-reports/:id/${word}`,
    subject: `marine.safety-report.${word}`,
  });
}

export const safetyReports = {
  list: query({
    ...showing,
    summary: 'List safety reports',
    path: '/safety-reports',
    subject: 'marine.safety-report.list',
    input: z.object({
      ...listFields(['at', 'number'], '-at'),
      vesselId: id.optional(),
      kind: ReportKind.optional(),
      status: SafetyReportStatus.optional(),
      serious: flag.optional(),
    }),
    output: pageOf(SafetyReport),
    // A spreadsheet's dates have no zone, so the time is written as text.
    sheet: {
      name: 'safety-reports',
      columns: columns.map((each) => (each.withTime ? { ...each, type: undefined } : each)),
    },
  }),
  get: query({
    ...showing,
    summary: 'Get one safety report',
    path: '/safety-reports/:id',
    subject: 'marine.safety-report.get',
    input: byId,
    output: SafetyReport,
  }),
  create: command({
    ...changing,
    summary: 'File a safety report',
    path: '/safety-reports',
    subject: 'marine.safety-report.create',
    access: 'safety-report.file',
    input: ReportDraft.extend({ vesselId: id, anonymous: z.boolean().optional() }),
    creates: true,
    offline: true,
    mayBeAnonymous: true,
  }),
  addPhoto: upload({
    summary: 'Add a photo to a safety report. It is the body, and is kept under no name',
    path: '/safety-reports/:id/photos',
    subject: 'records.document.add-report-photo',
    access: 'safety-report.file',
    input: byId.extend({ format: z.enum(['jpg', 'png', 'webp']).default('jpg') }),
    output: nothing,
    touches: ['Document'],
    maxBytes: MAX_UPLOAD_BYTES,
    creates: true,
    offline: true,
    mayBeAnonymous: true,
  }),
  update: command({
    ...changing,
    summary: 'Correct an open report, or write down its investigation',
    method: 'PATCH',
    path: '/safety-reports/:id',
    subject: 'marine.safety-report.update',
    input: ReportDraft.partial().extend({ ...atVersion.shape, ...Investigation.shape }),
    offline: true,
  }),
  close: verb('close', 'End the investigation. A serious report needs its root cause', atVersion),
  reopen: verb('reopen', 'Take a report up again', atVersion.extend({ reason })),
  withdraw: verb(
    'withdraw',
    'Keep a report that was filed twice or in error out of the figures',
    atVersion.extend({ reason }),
    'safety.oversee',
  ),
  sendLesson: verb(
    'send-lesson',
    'Send its lesson to the fleet, in place of any sent before',
    atVersion.extend({ title: name, lesson: note.min(1, 'Required') }),
    'safety.oversee',
  ),
};

export const safetyReportImport = importKind({
  name: 'safety-reports',
  service: 'marine',
  access: changing.access,
  touches: changing.touches,
  columns,
  row: ReportDraft.extend({
    ...Investigation.shape,
    number: code.optional(),
    vesselCode: code,
    kind: oneOf(ReportKind),
    at: dayOrTime,
    status: oneOf(SafetyReportStatus).optional(),
    injuryOutcome: oneOf(InjuryOutcome).nullish(),
  }),
  options: importOptions,
});

export const SafetyLesson = z.object({
  id,
  title: z.string(),
  lesson: z.string(),
  kind: ReportKind,
  sentOn: plainDate,
  updatedAt: recordFields.updatedAt,
});
export type SafetyLesson = z.infer<typeof SafetyLesson>;

export const safetyLessons = {
  list: query({
    ...showing,
    summary: 'List the lessons that were sent to the fleet',
    path: '/safety-lessons',
    subject: 'marine.safety-lesson.list',
    input: z.object(listFields(['sentOn'], '-sentOn')),
    output: pageOf(SafetyLesson),
  }),
};

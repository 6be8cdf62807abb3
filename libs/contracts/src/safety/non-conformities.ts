import { z } from 'zod';
import type { Permission } from '../identity/permissions';
import {
  atVersion,
  byId,
  code,
  flag,
  id,
  name,
  note,
  oneOf,
  Person,
  plainDate,
  reason,
  recordFields,
  text,
} from '../platform/fields';
import { type ImportColumn, importKind, importOptions, statusColumn, statusField } from '../platform/imports';
import { listFields, pageOf } from '../platform/lists';
import { type Command, command, offline, query } from '../platform/operation';
import { ofAVesselOrTheOffice, Related } from './places';

export const FindingSource = z.enum([
  'internal-audit',
  'external-audit',
  'port-state',
  'class',
  'vetting',
  'report',
  'form',
]);
export type FindingSource = z.infer<typeof FindingSource>;

export const Grade = z.enum(['observation', 'minor', 'major']);
export type Grade = z.infer<typeof Grade>;

export const FindingStatus = z.enum(['open', 'resolved', 'verified', 'cancelled']);
export type FindingStatus = z.infer<typeof FindingStatus>;

/** What decides whether, and from when, a non-conformity stops her. */
export const Gravity = z.object({
  source: FindingSource,
  grade: Grade,
  detention: z.boolean(),
  dueOn: plainDate.nullable(),
});
export type Gravity = z.infer<typeof Gravity>;

/** A change that would lift or put off a stop. It waits for a second person. */
export const Easing = z.object({
  to: Gravity.nullable().describe('Null to cancel it'),
  by: Person,
  reason: z.string(),
});
export type Easing = z.infer<typeof Easing>;

export const NonConformity = z.object({
  ...recordFields,
  ...ofAVesselOrTheOffice,
  ...Gravity.shape,
  number: z.string(),
  title: z.string(),
  description: z.string().nullable(),
  reference: z.string().nullable().describe("The inspector's own number or code for it"),
  status: FindingStatus,
  raisedOn: plainDate,
  raisedBy: Person.nullable(),
  origin: Related.nullable().describe('The audit, report, form or certificate that it came from'),
  owner: Person.nullable(),
  cause: z.string().nullable(),
  action: z.string().nullable().describe('The corrective action'),
  evidence: z.string().nullable(),
  workOrderId: id.nullable(),
  workOrderNumber: z.string().nullable(),
  awaitsWorkOrder: z.boolean().describe('One is asked for, and has yet to be raised'),
  resolvedBy: Person.nullable(),
  resolvedOn: plainDate.nullable(),
  verifiedBy: Person.nullable(),
  closedOn: plainDate.nullable(),
  reason: z.string().nullable().describe('Why it was reopened or cancelled'),
  easing: Easing.nullable(),
  overdue: z.boolean(),
  stopsHer: z.boolean().describe('Today'),
});
export type NonConformity = z.infer<typeof NonConformity>;

const FindingDraft = z.object({
  title: name,
  source: FindingSource,
  grade: Grade,
  dueOn: plainDate.optional().describe('30 days after it was raised, when left out'),
  detention: z.boolean().optional(),
  raisedOn: plainDate.optional(),
  reference: text(100).nullish(),
  description: note.nullish(),
  ownerId: id.nullish().describe('The caller when left out'),
  cause: note.nullish(),
  action: note.nullish(),
  evidence: note.nullish(),
});

const columns: ImportColumn[] = [
  { header: 'Fairlead number', field: 'number', hint: 'Empty for a new one' },
  { header: 'Vessel', field: 'vesselCode', hint: "The vessel's code. Empty for the office" },
  { header: 'Title', field: 'title', aliases: ['finding'], hint: 'What was found' },
  { header: 'Source', field: 'source', type: 'word', hint: 'Such as internal audit, port state or class' },
  { header: 'Grade', field: 'grade', type: 'word', hint: 'Observation, minor or major' },
  { header: 'Detention', field: 'detention', type: 'yes-no', hint: 'Yes or no' },
  { header: 'Reference', field: 'reference', hint: "The inspector's own number" },
  {
    header: 'Raised on',
    field: 'raisedOn',
    type: 'date',
    hint: 'With the vessel, title and reference, it finds a known one',
  },
  { header: 'Due on', field: 'dueOn', type: 'date', hint: 'The last day to put it right' },
  { header: 'Closed on', field: 'closedOn', type: 'date', hint: 'For one that was closed before you moved in' },
  { header: 'Description', field: 'description', hint: 'Any detail' },
  { header: 'Cause', field: 'cause', hint: 'Why it happened' },
  { header: 'Corrective action', field: 'action', aliases: ['action'], hint: 'What is done about it' },
];

const showing = { access: 'safety.read', shows: ['NonConformity', 'Vessel'] } as const;
const changing = { access: 'safety.write', output: NonConformity, touches: ['NonConformity'] } as const;

function verb<In extends z.ZodObject>(
  word: string,
  summary: string,
  input: In,
  access: Permission = changing.access,
): Command<In, typeof NonConformity> {
  return command({
    ...changing,
    summary,
    input,
    access,
    path: `/non-conformities/:id/${word}`,
    subject: `marine.non-conformity.${word}`,
  });
}

export const nonConformities = {
  list: query({
    ...showing,
    summary: 'List non-conformities, conditions of class and other findings',
    path: '/non-conformities',
    subject: 'marine.non-conformity.list',
    input: z.object({
      ...listFields(['dueOn', 'number'], '-number'),
      vesselId: id.optional(),
      originId: id.optional(),
      source: FindingSource.optional(),
      grade: Grade.optional(),
      status: FindingStatus.optional(),
      unclosed: flag.optional().describe('Open, or resolved and not yet verified'),
      overdue: flag.optional(),
    }),
    output: pageOf(NonConformity),
    sheet: { name: 'non-conformities', columns: [...columns, { header: 'Status', field: 'status', type: 'word' }] },
  }),
  get: query({
    ...showing,
    summary: 'Get one non-conformity',
    path: '/non-conformities/:id',
    subject: 'marine.non-conformity.get',
    input: byId,
    output: NonConformity,
  }),
  create: command({
    ...changing,
    summary: 'Raise a non-conformity. A condition of class is one whose source is class',
    path: '/non-conformities',
    subject: 'marine.non-conformity.create',
    input: FindingDraft.extend({
      vesselId: id.nullish().describe('None for the office'),
      auditId: id.nullish(),
      reportId: id.nullish(),
    }),
    creates: true,
    offline: true,
  }),
  update: command({
    ...changing,
    summary: 'Change the fields sent of an open non-conformity',
    method: 'PATCH',
    path: '/non-conformities/:id',
    subject: 'marine.non-conformity.update',
    input: FindingDraft.partial().extend({
      ...atVersion.shape,
      reason: note.nullish().describe('Asks a second person for a change that eases a stop'),
    }),
    offline: true,
  }),
  raiseWork: offline(
    verb(
      'raise-work',
      'Raise the work order that puts it right',
      atVersion.extend({ assetId: id.nullish().describe('The vessel when left out') }),
    ),
  ),
  resolve: offline(
    verb(
      'resolve',
      'Say how it was put right. Its work order must be finished',
      atVersion.extend({
        action: note.min(1, 'Say what was done'),
        cause: note.nullish(),
        evidence: note.nullish(),
        date: plainDate.optional(),
      }),
    ),
  ),
  verify: offline(verb('verify', 'Close a non-conformity that someone else resolved', atVersion, 'safety.verify')),
  reopen: offline(verb('reopen', 'Take a non-conformity up again', atVersion.extend({ reason }))),
  cancel: verb(
    'cancel',
    'Drop one that was raised in error. One that can stop her waits for a second person',
    atVersion.extend({ reason }),
  ),
  approveEasing: verb('approve-easing', 'Agree to the easing that someone else asked for', atVersion, 'safety.verify'),
  rejectEasing: verb('reject-easing', 'Turn an easing down', atVersion, 'safety.verify'),
};

export const nonConformityImport = importKind({
  name: 'non-conformities',
  title: 'Non-conformities',
  service: 'marine',
  access: 'safety.write',
  touches: changing.touches,
  columns: [...columns, { ...statusColumn, passOver: 'cancelled', hint: 'A row that says Cancelled is passed over' }],
  row: FindingDraft.omit({ ownerId: true, evidence: true }).extend({
    ...statusField,
    number: code.optional(),
    vesselCode: code.optional(),
    source: oneOf(FindingSource),
    grade: oneOf(Grade),
    raisedOn: plainDate,
    closedOn: plainDate.optional(),
  }),
  options: importOptions,
});

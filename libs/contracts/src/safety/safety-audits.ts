import { z } from 'zod';
import {
  atVersion,
  byId,
  code,
  id,
  note,
  oneOf,
  Person,
  plainDate,
  reason,
  recordFields,
  text,
} from '../platform/fields';
import { StoredFile } from '../platform/files';
import { type ImportColumn, importKind, importOptions, statusColumn, statusField } from '../platform/imports';
import { listFields, pageOf } from '../platform/lists';
import { command, download, query } from '../platform/operation';
import { FindingSource } from './non-conformities';
import { ofAVesselOrTheOffice } from './places';

export const AuditKind = FindingSource.exclude(['report', 'form']);
export type AuditKind = z.infer<typeof AuditKind>;

export const AuditStatus = z.enum(['planned', 'completed', 'cancelled']);
export type AuditStatus = z.infer<typeof AuditStatus>;

export const SafetyAudit = z.object({
  ...recordFields,
  ...ofAVesselOrTheOffice,
  number: z.string(),
  kind: AuditKind,
  status: AuditStatus,
  plannedOn: plainDate,
  doneOn: plainDate.nullable(),
  auditor: z.string().nullable(),
  formId: id.nullable(),
  formName: z.string().nullable(),
  summary: z.string().nullable(),
  completedBy: Person.nullable(),
  reason: z.string().nullable().describe('Why it was reopened or cancelled'),
});
export type SafetyAudit = z.infer<typeof SafetyAudit>;

export const AuditDue = z.object({
  id: z.string(),
  vesselId: id.nullable().describe('Null for the office'),
  name: z.string(),
  lastDoneOn: plainDate.nullable(),
  dueOn: plainDate,
  overdue: z.boolean(),
  plannedId: id.nullable(),
  plannedOn: plainDate.nullable(),
});
export type AuditDue = z.infer<typeof AuditDue>;

const AuditPlan = z.object({
  plannedOn: plainDate,
  auditor: text(200).nullish(),
  formId: id.nullish().describe('The form that it is carried out from'),
});

const columns: ImportColumn[] = [
  { header: 'Fairlead number', field: 'number', hint: 'Empty for a new one' },
  { header: 'Vessel', field: 'vesselCode', hint: "The vessel's code. Empty for the office" },
  { header: 'Kind', field: 'kind', type: 'word', hint: 'Internal audit, external audit, port state, class or vetting' },
  {
    header: 'Planned on',
    field: 'plannedOn',
    type: 'date',
    hint: 'The day that it was done when empty. With the vessel and kind, it finds a known one',
  },
  { header: 'Done on', field: 'doneOn', type: 'date', hint: 'For one that was done before you moved in' },
  { header: 'Auditor', field: 'auditor', aliases: ['inspector'], hint: 'Who carries it out' },
  { header: 'Summary', field: 'summary', hint: 'How it went' },
  { ...statusColumn, passOver: 'cancelled', hint: 'A row that says Cancelled is passed over' },
];

const showing = { access: 'safety.read', shows: ['SafetyAudit', 'Vessel'] } as const;
const changing = { access: 'safety.write', output: SafetyAudit, touches: ['SafetyAudit'] } as const;

export const safetyAudits = {
  list: query({
    ...showing,
    summary: 'List audits and inspections',
    path: '/audits',
    subject: 'marine.audit.list',
    input: z.object({
      ...listFields(['plannedOn'], '-plannedOn'),
      vesselId: id.optional(),
      kind: AuditKind.optional(),
      status: AuditStatus.optional(),
    }),
    output: pageOf(SafetyAudit),
    sheet: { name: 'audits', columns },
  }),
  due: query({
    ...showing,
    summary: 'Say when the next internal audit is due, for the office and each vessel',
    path: '/audits-due',
    subject: 'marine.audit.due',
    input: z.object(listFields(['dueOn'], 'dueOn')),
    output: pageOf(AuditDue),
  }),
  get: query({
    ...showing,
    summary: 'Get one audit or inspection',
    path: '/audits/:id',
    subject: 'marine.audit.get',
    input: byId,
    output: SafetyAudit,
  }),
  printout: download({
    summary: "Print an audit's report, with its answers and findings, as a PDF",
    path: '/audits/:id/printout',
    subject: 'marine.audit.printout',
    access: 'safety.read',
    input: byId,
    output: StoredFile,
  }),
  create: command({
    ...changing,
    summary: 'Plan an audit, or enter an inspection as it begins',
    path: '/audits',
    subject: 'marine.audit.create',
    input: AuditPlan.extend({ vesselId: id.nullish().describe('None for the office'), kind: AuditKind }),
    creates: true,
    offline: true,
  }),
  update: command({
    ...changing,
    summary: 'Change the fields sent of a planned audit',
    method: 'PATCH',
    path: '/audits/:id',
    subject: 'marine.audit.update',
    input: AuditPlan.partial().extend(atVersion.shape),
  }),
  complete: command({
    ...changing,
    summary: 'End an audit, once its form is finished',
    path: '/audits/:id/complete',
    subject: 'marine.audit.complete',
    input: atVersion.extend({ date: plainDate.optional(), summary: note.nullish() }),
    offline: true,
  }),
  reopen: command({
    ...changing,
    summary: 'Take an audit up again, to correct it',
    path: '/audits/:id/reopen',
    subject: 'marine.audit.reopen',
    input: atVersion.extend({ reason }),
  }),
  cancel: command({
    ...changing,
    summary: 'Drop a planned audit',
    path: '/audits/:id/cancel',
    subject: 'marine.audit.cancel',
    access: 'safety.oversee',
    input: atVersion.extend({ reason }),
  }),
};

export const safetyAuditImport = importKind({
  name: 'audits',
  title: 'Audits and inspections',
  service: 'marine',
  access: changing.access,
  touches: changing.touches,
  columns,
  row: z.object({
    ...statusField,
    number: code.optional(),
    vesselCode: code.optional(),
    kind: oneOf(AuditKind),
    plannedOn: plainDate.optional(),
    doneOn: plainDate.optional(),
    auditor: AuditPlan.shape.auditor,
    summary: note.nullish(),
  }),
  options: importOptions,
});

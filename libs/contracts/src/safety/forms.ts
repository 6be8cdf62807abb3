import { z } from 'zod';
import { VesselType } from '../marine/vessels';
import {
  atVersion,
  byId,
  flag,
  id,
  instant,
  moment,
  nothing,
  Person,
  plainDate,
  reason,
  recordFields,
  version,
} from '../platform/fields';
import { StoredFile } from '../platform/files';
import { listFields, pageOf } from '../platform/lists';
import { Master, masterColumns, MasterDraft, masterOperations } from '../platform/masters';
import { command, download, query } from '../platform/operation';
import { forWork, ofAVesselOrTheOffice, Precautions, Related } from './places';
import { FormAnswer, MAX_QUESTIONS, Question } from './questions';

export const FormTiming = z.enum([
  'on-demand',
  'before-departure',
  'on-joining',
  'daily',
  'weekly',
  'monthly',
  'quarterly',
  'yearly',
]);
export type FormTiming = z.infer<typeof FormTiming>;

export const FormTemplate = Master.extend({
  due: FormTiming,
  vesselTypes: z.array(VesselType).describe('Those for which it falls due. Empty for all'),
  questions: z.array(Question).describe('As they are being edited'),
  publishedVersion: z.int().describe('Zero until it is first published'),
  publishedOn: plainDate.nullable().describe('When it was first published'),
  published: z.array(Question),
  hasChanges: z.boolean().describe('Its questions differ from those that are published'),
});
export type FormTemplate = z.infer<typeof FormTemplate>;

export const formTemplates = {
  ...masterOperations({
    noun: 'form',
    service: 'marine',
    read: 'safety.read',
    write: 'form.write',
    addingClosedTo: 'those-limited',
    tags: ['Form'],
    record: FormTemplate,
    draft: MasterDraft.extend({
      due: FormTiming.optional(),
      vesselTypes: z.array(VesselType).max(20).optional(),
      questions: z.array(Question).max(MAX_QUESTIONS, `At most ${MAX_QUESTIONS} questions`).optional(),
    }),
    columns: masterColumns('form', [
      { header: 'Due', field: 'due', type: 'word', hint: 'When it is filled in' },
      { header: 'Version', field: 'publishedVersion', type: 'number', hint: 'The one that is published' },
    ]),
  }),
  publish: command({
    summary: "Publish a form's questions as its next version, which never changes",
    path: '/forms/:id/publish',
    subject: 'marine.form.publish',
    access: 'form.write',
    input: atVersion,
    output: FormTemplate,
    touches: ['Form'],
  }),
};

export const FilledFormStatus = z.enum(['draft', 'finished', 'withdrawn']);
export type FilledFormStatus = z.infer<typeof FilledFormStatus>;

export const FilledFormRow = z.object({
  ...recordFields,
  ...ofAVesselOrTheOffice,
  number: z.string(),
  formId: id,
  formName: z.string(),
  formVersion: z.int(),
  status: FilledFormStatus,
  at: instant,
  filledOn: plainDate,
  filledBy: Person,
  crewId: id.nullable(),
  crewName: z.string().nullable(),
  subject: Related.nullable().describe('The work order, permit or audit that it is for'),
  failures: z.int(),
});
export type FilledFormRow = z.infer<typeof FilledFormRow>;

export const FormDefect = z.object({
  key: z.string(),
  title: z.string(),
  workOrderId: id.nullable(),
  workOrderNumber: z.string().nullable(),
});
export type FormDefect = z.infer<typeof FormDefect>;

export const FilledForm = FilledFormRow.extend({
  questions: z.array(Question).describe('Of its own version'),
  answers: z.array(FormAnswer),
  defects: z.array(FormDefect).describe('Those that failed answers raised with no finding'),
  reason: z.string().nullable().describe('Why it was reopened or withdrawn'),
});
export type FilledForm = z.infer<typeof FilledForm>;

export const FormDue = z.object({
  id: z.string(),
  formId: id,
  formName: z.string(),
  due: FormTiming,
  crewId: id.optional(),
  crewName: z.string().optional(),
  lastFilledOn: plainDate.nullable(),
  lastFailures: z.int().describe('How many answers failed in the last that was finished'),
  dueOn: plainDate,
  overdue: z.boolean(),
  draftId: id.nullable().describe('One that is begun'),
});
export type FormDue = z.infer<typeof FormDue>;

const Filling = z.object({
  answers: z.array(FormAnswer).max(MAX_QUESTIONS).optional().describe('They replace those before'),
  at: moment.optional().describe('Now when left out'),
  finished: z.boolean().optional().describe('Every question that is asked must then have its answer'),
});
export type Filling = z.infer<typeof Filling>;

const showing = { access: 'safety.read', shows: ['FilledForm', 'Form', 'Vessel'] } as const;
const changing = {
  access: 'safety.write',
  output: FilledForm,
  touches: ['FilledForm', 'NonConformity', 'SafetyAudit'],
  offline: true,
} as const;

export const filledForms = {
  list: query({
    ...showing,
    summary: 'List filled forms',
    path: '/filled-forms',
    subject: 'marine.filled-form.list',
    input: z.object({
      ...listFields(['at'], '-at'),
      vesselId: id.optional(),
      formId: id.optional(),
      subjectId: id.optional(),
      status: FilledFormStatus.optional(),
      failed: flag.optional(),
      current: flag
        .optional()
        .describe('Drafts, those of the last 35 days, and the latest of each form for each vessel and person'),
    }),
    output: pageOf(FilledFormRow),
    sheet: {
      name: 'filled-forms',
      columns: [
        { header: 'Number', field: 'number' },
        { header: 'Form', field: 'formName' },
        { header: 'Version', field: 'formVersion', type: 'number' },
        { header: 'Vessel', field: 'vesselName' },
        { header: 'Filled on', field: 'filledOn', type: 'date' },
        { header: 'Failed answers', field: 'failures', type: 'number' },
        { header: 'Status', field: 'status', type: 'word' },
      ],
    },
  }),
  get: query({
    ...showing,
    summary: 'Get one filled form, with its questions',
    path: '/filled-forms/:id',
    subject: 'marine.filled-form.get',
    input: byId,
    output: FilledForm,
  }),
  printout: download({
    summary: 'Print a filled form, as a PDF',
    path: '/filled-forms/:id/printout',
    subject: 'marine.filled-form.printout',
    access: 'safety.read',
    input: byId,
    output: StoredFile,
  }),
  due: query({
    ...showing,
    summary: 'Say when each form is next due aboard a vessel',
    path: '/vessels/:id/forms-due',
    subject: 'marine.filled-form.due',
    input: byId,
    output: z.object({ items: z.array(FormDue), total: z.int() }),
    shows: [...showing.shows, 'Assignment'],
  }),
  create: command({
    ...changing,
    summary: 'Fill in a form, whole or in part. A failed answer raises its finding or defect at once',
    path: '/filled-forms',
    subject: 'marine.filled-form.create',
    input: Filling.extend({
      formId: id,
      formVersion: version.optional().describe('The latest when left out'),
      vesselId: id.nullish(),
      ...forWork,
      auditId: id.nullish(),
      crewId: id.nullish().describe('Whom it is about, for a form that is due on joining'),
    }),
    creates: true,
  }),
  update: command({
    ...changing,
    summary: 'Go on with a draft',
    method: 'PATCH',
    path: '/filled-forms/:id',
    subject: 'marine.filled-form.update',
    input: Filling.extend(atVersion.shape),
  }),
  reopen: command({
    ...changing,
    summary: 'Make a finished form a draft again, to correct it',
    path: '/filled-forms/:id/reopen',
    subject: 'marine.filled-form.reopen',
    input: atVersion.extend({ reason }),
  }),
  withdraw: command({
    ...changing,
    summary: 'Withdraw a form that was filled in twice or in error. Its findings stand',
    path: '/filled-forms/:id/withdraw',
    subject: 'marine.filled-form.withdraw',
    input: atVersion.extend({ reason }),
  }),
};

export const precautions = {
  check: query({
    summary: 'Refuse work that lacks the risk assessment or the form that it demands',
    subject: 'marine.precautions.check',
    access: 'internal',
    input: Precautions.extend({ id, number: z.string() }),
    output: nothing,
  }),
};

import { z } from 'zod';
import type { Feed } from '../platform/events';
import { atVersion, byId, flag, id, note, paragraphs, Person, plainDate } from '../platform/fields';
import { listFields, pageOf } from '../platform/lists';
import { Master, MasterDraft, masterListInput } from '../platform/masters';
import { command, query } from '../platform/operation';

export const MAX_MANUAL_CHARACTERS = 50_000;

const ManualFile = z.object({ documentId: id, fileVersion: z.int(), fileName: z.string() });

/** What one revision says: its text, a file, or both. */
export const ManualContent = z.object({
  text: z.string().nullable(),
  file: ManualFile.nullable(),
  changes: z.string().nullable().describe('What is new in it'),
});
export type ManualContent = z.infer<typeof ManualContent>;

export const ManualDocumentRow = Master.extend({
  rankIds: z.array(id).describe('Those who must read it. Empty for all'),
  vessels: z.array(Person).describe('Empty for the whole fleet'),
  revision: z.int().describe('The one in force. Zero until the first is approved'),
  approvedOn: plainDate.nullable(),
  awaitsApproval: z.boolean(),
});
export type ManualDocumentRow = z.infer<typeof ManualDocumentRow>;

export const ManualRevision = ManualContent.extend({ revision: z.int(), approvedBy: Person, approvedOn: plainDate });
export type ManualRevision = z.infer<typeof ManualRevision>;

export const ManualDocument = ManualDocumentRow.extend({
  current: ManualRevision.nullable(),
  draft: ManualContent.extend({ authors: z.array(Person) })
    .nullable()
    .describe('Shown only to those who keep the manual'),
  earlier: z.array(ManualRevision.omit({ text: true, file: true })).describe('The latest first'),
});
export type ManualDocument = z.infer<typeof ManualDocument>;

export const manualInForce = {
  source: 'marine',
  recordTypes: ['manual-document'],
  state: z.object({ id, revision: z.int(), fileId: id.nullish() }),
} satisfies Feed;

export const ManualReader = z.object({
  id: z.string(),
  documentId: id,
  documentName: z.string(),
  revision: z.int(),
  crewId: id,
  crewName: z.string(),
  rankName: z.string(),
  vesselId: id,
  vesselName: z.string(),
  acknowledged: z.boolean(),
  acknowledgedOn: plainDate.nullable(),
  recordedBy: z.string().nullable(),
  isCaller: z.boolean(),
});
export type ManualReader = z.infer<typeof ManualReader>;

const Distribution = MasterDraft.extend({
  rankIds: z.array(id).max(100).optional(),
  vesselIds: z.array(id).max(500).optional(),
});

const Revising = z.object({
  text: paragraphs(MAX_MANUAL_CHARACTERS).nullish(),
  documentId: id
    .nullish()
    .describe('A file that is attached to it. The revision keeps the version that the file has now'),
  changes: note.nullish(),
});

const showing = { access: 'safety.read', shows: ['Manual'] } as const;
const changing = {
  access: 'safety.oversee',
  closedTo: 'those-limited',
  output: ManualDocument,
  touches: ['Manual'],
} as const;
const revisionNumber = z.coerce.number<number | string>().int().min(1).max(1_000_000);

export const manual = {
  list: query({
    ...showing,
    summary: "List the manual's controlled documents",
    path: '/manual-documents',
    subject: 'marine.manual.list',
    input: masterListInput.extend({
      vesselId: id.optional().describe('Those that apply to her'),
      awaitsApproval: flag.optional(),
    }),
    output: pageOf(ManualDocumentRow),
  }),
  get: query({
    ...showing,
    summary: 'Get one controlled document, with the revision in force',
    path: '/manual-documents/:id',
    subject: 'marine.manual.get',
    input: byId,
    output: ManualDocument,
  }),
  revision: query({
    ...showing,
    summary: 'Get a revision that was approved',
    path: '/manual-documents/:id/revision',
    subject: 'marine.manual.revision',
    input: byId.extend({ revision: revisionNumber.optional().describe('The one in force when left out') }),
    output: ManualRevision,
  }),
  readers: query({
    ...showing,
    summary:
      "List who of the crew aboard must read what, and who hasn't. Without crew.read, only the caller's own rows",
    path: '/manual-readers',
    subject: 'marine.manual.readers',
    input: z.object({
      ...listFields(['crewName'], 'crewName'),
      documentId: id.optional(),
      vesselId: id.optional(),
      acknowledged: flag.optional(),
    }),
    output: pageOf(ManualReader),
    shows: ['Manual', 'Assignment', 'Crew'],
    sheet: {
      name: 'manual-readers',
      columns: [
        { header: 'Name', field: 'crewName' },
        { header: 'Rank', field: 'rankName' },
        { header: 'Vessel', field: 'vesselName' },
        { header: 'Document', field: 'documentName' },
        { header: 'Revision', field: 'revision', type: 'number' },
        { header: 'Acknowledged on', field: 'acknowledgedOn', type: 'date' },
        { header: 'Recorded by', field: 'recordedBy' },
      ],
    },
  }),
  create: command({
    ...changing,
    summary: 'Add a controlled document, with the draft of its first revision',
    path: '/manual-documents',
    subject: 'marine.manual.create',
    input: Distribution.extend({ text: Revising.shape.text }),
    creates: true,
  }),
  update: command({
    ...changing,
    summary: 'Change what a document is called, whom it is for, or whether it is in use',
    method: 'PATCH',
    path: '/manual-documents/:id',
    subject: 'marine.manual.update',
    input: Distribution.partial().extend(atVersion.shape),
  }),
  revise: command({
    ...changing,
    summary: 'Write the draft of the next revision',
    path: '/manual-documents/:id/revise',
    subject: 'marine.manual.revise',
    input: Revising.extend(atVersion.shape),
  }),
  approve: command({
    ...changing,
    summary: 'Put in force a draft that others wrote',
    path: '/manual-documents/:id/approve',
    subject: 'marine.manual.approve',
    input: atVersion,
  }),
  discard: command({
    ...changing,
    summary: 'Drop the draft',
    path: '/manual-documents/:id/discard',
    subject: 'marine.manual.discard',
    input: atVersion,
  }),
  acknowledge: command({
    summary: 'Record that one of the crew has read the revision in force',
    path: '/manual-documents/:id/acknowledge',
    subject: 'marine.manual.acknowledge',
    access: 'manual.acknowledge',
    input: byId.extend({
      revision: revisionNumber,
      crewId: id.optional().describe("Whoever has the caller's e-mail address, when left out"),
    }),
    output: ManualReader,
    touches: ['Manual'],
    offline: true,
  }),
};

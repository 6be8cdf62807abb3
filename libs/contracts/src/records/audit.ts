import { z } from 'zod';
import { AuditFlag } from '../platform/events';
import { byId, code, id, instant, note, nothing, Person, plainDate } from '../platform/fields';
import { listFields, pageOf } from '../platform/lists';
import { command, query } from '../platform/operation';
import { serviceNames } from '../platform/service-names';

export const WordedChange = z.object({
  field: z.string(),
  label: z.string(),
  from: z.string().nullable(),
  to: z.string().nullable(),
  hidden: z.boolean().describe('It changed, and its values are secret or need another permission'),
});
export type WordedChange = z.infer<typeof WordedChange>;

export const AuditEntry = z.object({
  id: z.string().describe('Its place in the chain'),
  at: instant,
  actor: Person.nullable().describe('Null for the system, and for someone who is not signed in'),
  area: z.string(),
  action: z.string(),
  flag: AuditFlag.nullable(),
  recordId: id,
  recordType: z.string(),
  recordLabel: z.string(),
  page: z.string().nullable().describe('Null once the record is removed'),
  requestId: z.string(),
  changes: z.array(WordedChange),
  actorName: z.string().optional().describe('In an export'),
  summary: z.string().optional().describe('In an export: the changes as one text'),
});
export type AuditEntry = z.infer<typeof AuditEntry>;

export const Verification = z.object({
  intact: z.boolean(),
  checked: z.int().describe('The entries that were found sound'),
  lastHash: z.string().nullable().describe("The last sound entry's hash, to keep somewhere else"),
  firstFault: z.object({ entry: z.int(), fault: z.enum(['changed', 'removed']), message: z.string() }).nullable(),
});
export type Verification = z.infer<typeof Verification>;

const Tally = z.object({ key: z.string(), label: z.string(), count: z.int() });
export type Tally = z.infer<typeof Tally>;

export const AuditSummary = z.object({
  from: plainDate,
  to: plainDate,
  byDay: z.array(Tally),
  byArea: z.array(Tally),
  byUser: z.array(Tally).describe('The ten busiest'),
  byFlag: z.array(Tally),
});
export type AuditSummary = z.infer<typeof AuditSummary>;

export const audit = {
  list: query({
    summary: 'List the audit trail',
    path: '/audit-events',
    subject: 'records.audit.list',
    access: 'audit.read',
    input: z.object({
      ...listFields(['at'], '-at'),
      recordId: id.optional(),
      recordType: code.optional(),
      userId: id.optional(),
      area: z.enum(serviceNames).optional(),
      action: code.optional(),
      flag: AuditFlag.optional(),
      from: plainDate.optional(),
      to: plainDate.optional(),
    }),
    output: pageOf(AuditEntry),
    shows: ['Audit'],
    sheet: {
      name: 'audit-trail',
      columns: [
        { header: 'Entry', field: 'id', type: 'number' },
        { header: 'When (UTC)', field: 'at' },
        { header: 'Who', field: 'actorName' },
        { header: 'Area', field: 'area', type: 'word' },
        { header: 'Action', field: 'action', type: 'word' },
        { header: 'Kind of record', field: 'recordType', type: 'word' },
        { header: 'Record', field: 'recordLabel' },
        { header: 'Changes', field: 'summary' },
      ],
    },
  }),
  actions: query({
    summary: 'List the actions that the trail can be filtered by',
    path: '/audit-events/actions',
    subject: 'records.audit.actions',
    access: 'audit.read',
    input: nothing,
    output: z.object({ items: z.array(z.string()) }),
    shows: ['Audit'],
  }),
  summary: query({
    summary: 'Count the entries of the last days, by day, area, user and flag',
    path: '/audit-events/summary',
    subject: 'records.audit.summary',
    access: 'audit.read',
    input: z.object({ days: z.coerce.number<number | string>().int().min(1).max(366).default(30) }),
    output: AuditSummary,
    shows: ['Audit'],
  }),
  verify: query({
    summary: 'Check the whole chain, and name the first entry that was changed or removed',
    path: '/audit-events/verification',
    subject: 'records.audit.verify',
    access: 'audit.read',
    input: nothing,
    output: Verification,
    deadlineMs: 600_000,
    heavy: true,
  }),
};

export const timeline = {
  list: query({
    summary: "List a record's changes and comments, with those of its documents",
    path: '/records/:id/timeline',
    subject: 'records.timeline.list',
    access: 'signed-in',
    input: byId.extend(listFields(['at'], '-at')).omit({ q: true }),
    output: pageOf(AuditEntry),
    shows: ['Audit'],
  }),
  comment: command({
    summary: 'Comment on a record. A comment is an entry of the audit trail, so it never changes',
    path: '/records/:id/comments',
    subject: 'records.timeline.comment',
    access: 'comment.write',
    input: byId.extend({ text: note.min(1, 'Write a comment first') }),
    output: nothing,
    creates: true,
  }),
};

import { z } from 'zod';
import { atVersion, byId, code, computed, figure, id, nothing, Person, recordFields } from '../platform/fields';
import { listFields, pageOf } from '../platform/lists';
import { command, query } from '../platform/operation';

export const ApprovalRule = z.object({
  ...recordFields,
  divisionId: id.nullable(),
  divisionName: z.string().nullable(),
  from: computed,
  to: computed.nullable(),
  levels: z.array(z.object({ userIds: z.array(id), users: z.array(Person), role: z.string().nullable() })),
  signedBy: z.string().describe('The levels, in words'),
});
export type ApprovalRule = z.infer<typeof ApprovalRule>;

const LevelDraft = z
  .object({ userIds: z.array(id).max(50).optional(), role: code.nullish() })
  .refine(({ userIds, role }) => Boolean(role) || Boolean(userIds?.length), {
    error: 'Name the people or the role that signs this level',
    path: ['userIds'],
  });

export const ApprovalRuleDraft = z.object({
  divisionId: id.nullish().describe('Left out for the general rule'),
  from: figure.describe('The least total that the rule covers, tax included, in the base currency'),
  to: figure.nullish().describe('The first total that it no longer covers. Left out for no upper limit'),
  levels: z.array(LevelDraft).max(10).describe('In signing order. With none, submission approves'),
});

export const approvalRules = {
  list: query({
    summary: 'List the rules of the approval matrix',
    path: '/approval-rules',
    subject: 'purchasing.approval-rule.list',
    access: 'approval-rule.read',
    input: z.object({ ...listFields(['from'], 'from'), divisionId: id.optional() }),
    output: pageOf(ApprovalRule),
    shows: ['ApprovalRule'],
    sheet: {
      name: 'approval-rules',
      columns: [
        { header: 'Division', field: 'divisionName' },
        { header: 'From', field: 'from', type: 'number' },
        { header: 'Below', field: 'to', type: 'number' },
        { header: 'Signed by', field: 'signedBy' },
      ],
    },
  }),
  get: query({
    summary: 'Get one approval rule',
    path: '/approval-rules/:id',
    subject: 'purchasing.approval-rule.get',
    access: 'approval-rule.read',
    input: byId,
    output: ApprovalRule,
    shows: ['ApprovalRule'],
  }),
  create: command({
    summary: 'Add an approval rule',
    path: '/approval-rules',
    subject: 'purchasing.approval-rule.create',
    access: 'approval-rule.write',
    input: ApprovalRuleDraft,
    output: ApprovalRule,
    creates: true,
    touches: ['ApprovalRule'],
  }),
  update: command({
    summary: 'Change an approval rule. Orders already submitted keep their route',
    method: 'PATCH',
    path: '/approval-rules/:id',
    subject: 'purchasing.approval-rule.update',
    access: 'approval-rule.write',
    input: ApprovalRuleDraft.partial().extend(atVersion.shape),
    output: ApprovalRule,
    touches: ['ApprovalRule'],
  }),
  remove: command({
    summary: 'Remove an approval rule. Orders already submitted keep their route',
    method: 'DELETE',
    path: '/approval-rules/:id',
    subject: 'purchasing.approval-rule.remove',
    access: 'approval-rule.write',
    input: z.object({ id, version: z.coerce.number<number | string>().int().optional() }),
    output: nothing,
    touches: ['ApprovalRule'],
  }),
};

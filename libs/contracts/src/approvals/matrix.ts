import { z } from 'zod';
import {
  atVersion,
  byId,
  code,
  computed,
  figure,
  id,
  nothing,
  Person,
  recordFields,
  removal,
} from '../platform/fields';
import { listFields, pageOf } from '../platform/lists';
import { type Command, command, type Query, query } from '../platform/operation';
import type { ServiceName } from '../platform/service-names';
import type { Tag } from '../platform/tags';

export const ApprovalRule = z.object({
  ...recordFields,
  divisionId: id.nullable(),
  divisionName: z.string().nullable(),
  from: computed,
  to: computed.nullable(),
  levels: z.array(
    z.object({
      userIds: z.array(id),
      users: z.array(Person),
      role: z.string().nullable(),
      overBudget: z.boolean().optional(),
    }),
  ),
  signedBy: z.string().describe('The levels, in words'),
});
export type ApprovalRule = z.infer<typeof ApprovalRule>;

const LevelDraft = z
  .object({
    userIds: z.array(id).max(50).optional(),
    role: code.nullish(),
    overBudget: z.boolean().optional().describe('It signs only an order that goes over its budget'),
  })
  .refine(({ userIds, role }) => Boolean(role) || Boolean(userIds?.length), {
    error: 'Name the people or the role that signs this level',
    path: ['userIds'],
  });

const ApprovalRuleDraft = z.object({
  divisionId: id.nullish().describe('Left out for the general rule'),
  from: figure.describe('The least amount that the rule covers, in the base currency'),
  to: figure.nullish().describe('The first amount that it no longer covers. Left out for no upper limit'),
  levels: z.array(LevelDraft).max(10).describe('In signing order. With none, submission approves'),
});

export const MatrixGap = ApprovalRule.pick({ divisionId: true, from: true, to: true });
export type MatrixGap = z.infer<typeof MatrixGap>;

export const MatrixTrial = z.object({
  rule: ApprovalRule.nullable().describe('Null if no rule covers the amount'),
  levels: z.array(z.object({ label: z.string(), people: z.array(Person).describe('Who could sign it today') })),
  unsignableLevel: z.int().nullable().describe('The first level, from 1, that is left with nobody of its own'),
});
export type MatrixTrial = z.infer<typeof MatrixTrial>;

export const Reassignment = z.object({
  rules: z.int().describe('How many rules now name the successor'),
  moved: z.int().describe('How many pending documents do'),
  left: z.array(z.string()).describe("The numbers of those that the successor can't sign"),
});
export type Reassignment = z.infer<typeof Reassignment>;

const listing = z.object({ ...listFields(['from'], 'from'), divisionId: id.optional() });
const changes = ApprovalRuleDraft.partial().extend(atVersion.shape);
const gaps = z.object({ gaps: z.array(MatrixGap) });
const trial = z.object({ amount: figure.default('0'), divisionId: id.optional() });
const succession = z.object({ fromUserId: id, toUserId: id });

export type MatrixOperations = {
  list: Query<typeof listing, ReturnType<typeof pageOf<typeof ApprovalRule>>>;
  get: Query<typeof byId, typeof ApprovalRule>;
  gaps: Query<typeof nothing, typeof gaps>;
  trial: Query<typeof trial, typeof MatrixTrial>;
  create: Command<typeof ApprovalRuleDraft, typeof ApprovalRule>;
  update: Command<typeof changes, typeof ApprovalRule>;
  remove: Command<typeof removal, typeof nothing>;
  reassign: Command<typeof succession, typeof Reassignment>;
};

/** `routes` is the tag of the documents that the matrix routes. */
function matrixOperations(name: string, service: ServiceName, routes: Tag): MatrixOperations {
  const [path, subject, noun] = [`/${name}s`, `${service}.${name}`, name.replaceAll('-', ' ')];
  const reading = { access: 'approval-rule.read', shows: ['ApprovalRule'] } as const;
  const writing = { access: 'approval-rule.write', touches: ['ApprovalRule'] } as const;

  return {
    list: query({
      ...reading,
      summary: `List the ${noun}s`,
      path,
      subject: `${subject}.list`,
      input: listing,
      output: pageOf(ApprovalRule),
      sheet: {
        name: `${name}s`,
        columns: [
          { header: 'Division', field: 'divisionName' },
          { header: 'From', field: 'from', type: 'number' },
          { header: 'Below', field: 'to', type: 'number' },
          { header: 'Signed by', field: 'signedBy' },
        ],
      },
    }),
    get: query({
      ...reading,
      summary: `Get one ${noun}`,
      path: `${path}/:id`,
      subject: `${subject}.get`,
      input: byId,
      output: ApprovalRule,
    }),
    gaps: query({
      ...reading,
      summary: `Find the amounts that no ${noun} covers, in general and in each division with rules of its own`,
      path: `${path}/gaps`,
      subject: `${subject}.gaps`,
      input: nothing,
      output: gaps,
    }),
    trial: query({
      ...reading,
      summary: `Find who would sign for an amount under the ${noun}s`,
      path: `${path}/trial`,
      subject: `${subject}.trial`,
      input: trial,
      output: MatrixTrial,
      shows: ['ApprovalRule', 'User'],
    }),
    create: command({
      ...writing,
      summary: `Add one ${noun}`,
      path,
      subject: `${subject}.create`,
      input: ApprovalRuleDraft,
      output: ApprovalRule,
      creates: true,
    }),
    update: command({
      ...writing,
      summary: `Change one ${noun}. What is already submitted keeps its route`,
      method: 'PATCH',
      path: `${path}/:id`,
      subject: `${subject}.update`,
      input: changes,
      output: ApprovalRule,
    }),
    remove: command({
      ...writing,
      summary: `Remove one ${noun}. What is already submitted keeps its route`,
      method: 'DELETE',
      path: `${path}/:id`,
      subject: `${subject}.remove`,
      input: removal,
      output: nothing,
    }),
    reassign: command({
      ...writing,
      summary: `Put a successor in a leaver's place, in the ${noun}s and on all that is pending under them`,
      path: `${path}/reassign`,
      subject: `${subject}.reassign`,
      input: succession,
      output: Reassignment,
      touches: ['ApprovalRule', routes],
    }),
  };
}

export const approvalRules = matrixOperations('approval-rule', 'purchasing', 'PurchaseOrder');
export const scrapApprovalRules = matrixOperations('scrap-approval-rule', 'inventory', 'Scrap');

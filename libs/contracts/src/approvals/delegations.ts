import { z } from 'zod';
import { atVersion, flag, id, Person, plainDate, recordFields } from '../platform/fields';
import { listFields, pageOf } from '../platform/lists';
import { command, query } from '../platform/operation';

export const Delegation = z.object({
  ...recordFields,
  approverId: id,
  approverName: z.string(),
  delegateId: id,
  delegateName: z.string(),
  startsOn: plainDate,
  endsOn: plainDate,
  status: z.enum(['planned', 'active', 'over', 'revoked']),
});
export type Delegation = z.infer<typeof Delegation>;

const changesWhoSigns = {
  access: 'delegation.write',
  output: Delegation,
  touches: ['Delegation', 'Access'],
} as const;

export const delegations = {
  list: query({
    summary: 'List delegations of approval',
    path: '/delegations',
    subject: 'identity.delegation.list',
    access: 'approval-rule.read',
    input: z.object({
      ...listFields(['startsOn'], '-startsOn'),
      current: flag.optional().describe('Only those that are active or planned'),
    }),
    output: pageOf(Delegation),
    shows: ['Delegation'],
    sheet: {
      name: 'delegations',
      columns: [
        { header: 'Approver', field: 'approverName' },
        { header: 'Stand-in', field: 'delegateName' },
        { header: 'First day', field: 'startsOn', type: 'date' },
        { header: 'Last day', field: 'endsOn', type: 'date' },
        { header: 'Status', field: 'status', type: 'word' },
      ],
    },
  }),
  delegates: query({
    summary: 'List the colleagues who may approve, and so can stand in',
    path: '/delegates',
    subject: 'identity.delegation.delegates',
    access: 'approval-rule.read',
    input: z.object(listFields(['name'], 'name')),
    output: pageOf(Person),
    shows: ['Delegation', 'User'],
  }),
  create: command({
    ...changesWhoSigns,
    summary: "Let a colleague sign in an approver's place, from one day to another",
    path: '/delegations',
    subject: 'identity.delegation.create',
    input: z.object({
      approverId: id.optional().describe('The caller when left out. Naming another takes user.write'),
      delegateId: id,
      startsOn: plainDate.optional(),
      endsOn: plainDate.describe('The last day on which it holds'),
    }),
    creates: true,
  }),
  revoke: command({
    ...changesWhoSigns,
    summary: 'End a delegation now',
    path: '/delegations/:id/revoke',
    subject: 'identity.delegation.revoke',
    input: atVersion,
  }),
};

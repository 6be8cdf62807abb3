import { z } from 'zod';
import type { Permission } from '../identity/permissions';
import {
  atVersion,
  byId,
  computed,
  figure,
  flag,
  id,
  instant,
  moment,
  name,
  note,
  nothing,
  percentage,
  Person,
  reason,
  recordFields,
  text,
} from '../platform/fields';
import { StoredFile } from '../platform/files';
import { listFields, pageOf } from '../platform/lists';
import { command, type Command, download, query } from '../platform/operation';
import { Precautions } from '../safety/places';
import { count } from './marine-rules';
import { ofAVessel } from './vessels';

export const PermitKind = z.enum([
  'enclosed-entry',
  'hot-work',
  'aloft',
  'over-the-side',
  'isolation',
  'diving',
  'lifting',
  'bunkering',
]);
export type PermitKind = z.infer<typeof PermitKind>;

const KindRules = z.object({
  longestHours: count(1, 168),
  checklist: z.array(text(300).min(1, 'Required')).max(40, 'At most 40 checks'),
  needsGasTest: z.boolean(),
  ...Precautions.shape,
  clashesWith: z.array(PermitKind).max(8).describe('A clash holds both ways'),
});

export const PermitType = KindRules.extend({ ...recordFields, kind: PermitKind });
export type PermitType = z.infer<typeof PermitType>;

export const permitTypes = {
  list: query({
    summary: 'List the checklist, longest duration and clashes of each kind of permit',
    path: '/permit-types',
    subject: 'marine.permit-type.list',
    access: 'vessel.read',
    input: nothing,
    output: pageOf(PermitType),
    shows: ['MarineRule'],
  }),
  update: command({
    summary: 'Change the fields sent of one kind of permit. Permits keep the checklist that they were drafted with',
    method: 'PATCH',
    path: '/permit-types/:id',
    subject: 'marine.permit-type.update',
    access: 'marine-rule.write',
    input: KindRules.partial().extend(atVersion.shape),
    output: PermitType,
    touches: ['MarineRule'],
  }),
};

export const PermitStatus = z.enum([
  'draft',
  'requested',
  'approved',
  'active',
  'suspended',
  'closed',
  'rejected',
  'cancelled',
  'expired',
]);
export type PermitStatus = z.infer<typeof PermitStatus>;

const CheckAnswer = z.enum(['yes', 'not-applicable']);

export const PermitCheck = z.object({ text: z.string(), answer: CheckAnswer.nullable() });
export type PermitCheck = z.infer<typeof PermitCheck>;

/** A reading that is left out was not taken, and fails the test. */
const GasReadings = z.object({
  oxygen: percentage.nullish(),
  carbonDioxide: percentage.nullish(),
  flammable: figure.nullish().describe('As a percentage of the lower flammable limit'),
  toxic: z
    .array(z.object({ gas: name, ppm: figure.nullish() }))
    .max(12)
    .default([]),
});
export type GasReadings = z.infer<typeof GasReadings>;

export const GasTest = z.object({
  id,
  number: z.int().describe('Its place in the order in which they were entered, from 1'),
  at: instant,
  by: Person,
  instrument: z.string().nullable(),
  oxygen: computed.nullable(),
  carbonDioxide: computed.nullable(),
  flammable: computed.nullable(),
  toxic: z.array(z.object({ gas: z.string(), ppm: computed.nullable() })),
  faults: z.array(z.string()).describe('Empty when it passed'),
});
export type GasTest = z.infer<typeof GasTest>;

export const SpaceEntry = z.object({
  id,
  name: z.string(),
  enteredAt: instant,
  leftAt: instant.nullable(),
  reason: z.string().nullable().describe('Why they went in alone'),
});
export type SpaceEntry = z.infer<typeof SpaceEntry>;

export const PermitRow = z.object({
  ...recordFields,
  ...ofAVessel,
  number: z.string(),
  kind: PermitKind,
  status: PermitStatus,
  title: z.string(),
  location: z.string().nullable(),
  startsAt: instant,
  endsAt: instant,
  workOrderId: id.nullable(),
  workOrderNumber: z.string().nullable(),
  inside: z.array(z.string()).describe('Who is in the space now'),
});
export type PermitRow = z.infer<typeof PermitRow>;

export const Permit = PermitRow.extend({
  ...Precautions.shape,
  precautions: z.string().nullable(),
  attendant: z.string().nullable().describe('Who stands by outside the space'),
  checklist: z.array(PermitCheck),
  needsGasTest: z.boolean(),
  gasTests: z.array(GasTest),
  failedTest: GasTest.nullable().describe('One that no pass has been both taken and entered after'),
  entries: z.array(SpaceEntry),
  requestedBy: Person.nullable(),
  approvedBy: Person.nullable(),
  closedBy: Person.nullable(),
  reason: z.string().nullable().describe('Why it was rejected, suspended or cancelled'),
});
export type Permit = z.infer<typeof Permit>;

const PermitDraft = z.object({
  title: name,
  location: text(200).nullish(),
  startsAt: moment.optional().describe('Now when left out'),
  endsAt: moment.optional().describe('After the longest duration of its kind, when left out'),
  workOrderId: id.nullish(),
  attendant: text(200).nullish(),
  precautions: note.nullish(),
  needsRiskAssessment: z.boolean().optional().describe('It always does if its kind does'),
});
export type PermitDraft = z.infer<typeof PermitDraft>;

const showing = { access: 'permit.read', shows: ['Permit', 'Vessel'] } as const;
const changing = { access: 'permit.write', output: Permit, touches: ['Permit'] } as const;

function verb<In extends z.ZodObject>(
  word: string,
  summary: string,
  input: In,
  access: Permission = changing.access,
): Command<In, typeof Permit> {
  return command({
    ...changing,
    summary,
    path: `/permits/:id/${word}`,
    subject: `marine.permit.${word}`,
    input,
    access,
  });
}

export const permits = {
  list: query({
    ...showing,
    summary: 'List permits to work',
    path: '/permits',
    subject: 'marine.permit.list',
    input: z.object({
      ...listFields(['startsAt', 'number'], '-startsAt'),
      vesselId: id.optional(),
      workOrderId: id.optional(),
      kind: PermitKind.optional(),
      status: PermitStatus.optional(),
      open: flag.optional().describe('Those that have not ended, or have someone inside'),
    }),
    output: pageOf(PermitRow),
    sheet: {
      name: 'permits',
      columns: [
        { header: 'Number', field: 'number' },
        { header: 'Vessel', field: 'vesselName' },
        { header: 'Kind', field: 'kind', type: 'word' },
        { header: 'Work', field: 'title' },
        { header: 'Location', field: 'location' },
        { header: 'Starts (UTC)', field: 'startsAt' },
        { header: 'Ends (UTC)', field: 'endsAt' },
        { header: 'Status', field: 'status', type: 'word' },
        { header: 'Work order', field: 'workOrderNumber' },
      ],
    },
  }),
  get: query({
    ...showing,
    summary: 'Get one permit',
    path: '/permits/:id',
    subject: 'marine.permit.get',
    input: byId,
    output: Permit,
  }),
  printout: download({
    summary: 'Print a permit, as a PDF',
    path: '/permits/:id/printout',
    subject: 'marine.permit.printout',
    access: 'permit.read',
    input: byId,
    output: StoredFile,
  }),
  create: command({
    ...changing,
    summary: 'Draft a permit',
    path: '/permits',
    subject: 'marine.permit.create',
    input: PermitDraft.extend({ vesselId: id, kind: PermitKind }),
    creates: true,
  }),
  update: command({
    ...changing,
    summary: 'Change the fields sent of a draft or a rejected permit',
    method: 'PATCH',
    path: '/permits/:id',
    subject: 'marine.permit.update',
    input: PermitDraft.partial().extend(atVersion.shape),
  }),
  check: verb(
    'check',
    'Answer the checklist, line by line',
    atVersion.extend({ answers: z.array(CheckAnswer.nullish()).max(40) }),
  ),
  request: verb('request', 'Ask for a permit to be approved', atVersion),
  approve: verb('approve', 'Approve a permit that someone else wrote and requested', atVersion, 'permit.approve'),
  reject: verb('reject', 'Send a permit back', atVersion.extend({ reason }), 'permit.approve'),
  activate: verb('activate', 'Start the work, or resume it', atVersion),
  suspend: verb('suspend', 'Stop the work for now', atVersion.extend({ reason })),
  close: verb('close', 'End the work, once everyone is out', atVersion),
  cancel: verb('cancel', 'Drop a permit whose work has not begun', atVersion.extend({ reason: note.nullish() })),
  testGas: verb(
    'test-gas',
    'Record a gas test. One that fails suspends the work',
    byId.extend({ ...GasReadings.shape, at: moment.optional(), instrument: text(100).nullish() }),
  ),
  postAttendant: verb('post-attendant', 'Name who stands by outside', atVersion.extend({ attendant: name })),
  enter: verb(
    'enter',
    'Let someone into the space',
    byId.extend({
      name,
      companions: z.array(name).max(20, 'At most 20').optional().describe('Who go in with them'),
      reason: note.nullish().describe('Needed if they would be alone inside'),
    }),
  ),
  leave: verb('leave', 'Record that someone came out', byId.extend({ name, at: moment.optional() })),
};

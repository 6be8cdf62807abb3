import { z } from 'zod';
import { byId, id, instant, name, note, Person, plainDate, reason, recordFields, text } from '../platform/fields';
import { listFields, pageOf } from '../platform/lists';
import { command, query } from '../platform/operation';
import { MAX_SIGNATURE_LENGTH, SIGNATURE_PATH } from '../safety/questions';
import { SigningState, WorkStatement } from './statement';

export const MAX_LISTED_SIGN_OFFS = 20;

export const SignOffOutcome = SigningState.exclude(['unsigned']);
export type SignOffOutcome = z.infer<typeof SignOffOutcome>;

export const SignOff = z.object({
  ...recordFields,
  jobId: id,
  jobNumber: z.string(),
  logId: id.nullable().describe('Set if it was given for one log, and not for the job'),
  outcome: SignOffOutcome,
  name: z.string().describe("Of the customer's representative"),
  position: z.string().nullable(),
  comment: z.string().nullable(),
  drawing: z.string().nullish().describe('A list leaves it out'),
  at: instant,
  takenBy: Person.nullable().describe('On whose device it was given. Null if it came through a link'),
  statement: WorkStatement,
});
export type SignOff = z.infer<typeof SignOff>;

export const JudgedSignOff = SignOff.extend({
  changed: z.array(z.string()).describe('In words: the parts that have changed since, for which it no longer counts'),
});
export type JudgedSignOff = z.infer<typeof JudgedSignOff>;

export const SigningStanding = z.object({
  jobNumber: z.string(),
  customerName: z.string(),
  state: SigningState.describe('Disputed if any part is, and signed if all are'),
  open: z.int().describe('How many parts are not signed as they stand'),
  statement: WorkStatement.describe('What to show for signing: the oldest open parts, or the latest if all are signed'),
  signOffs: z.array(JudgedSignOff).describe(`The latest ${MAX_LISTED_SIGN_OFFS}, newest first`),
  earlier: z.int().describe('How many more there are. The list of sign-offs has them'),
});
export type SigningStanding = z.infer<typeof SigningStanding>;

const representative = { name, position: text(100).nullish().describe('Such as Master, or Site manager') };

export const SignatureDraft = z.object({
  ...representative,
  drawing: z
    .string('Sign in the box')
    .max(MAX_SIGNATURE_LENGTH)
    .regex(SIGNATURE_PATH, 'Sign in the box')
    .nullish()
    .describe('An SVG path of M and L in a box of 300 by 100. Without one, the typed name is the signature'),
  comment: note.nullish(),
});
export type SignatureDraft = z.infer<typeof SignatureDraft>;

export const DisputeDraft = z.object({ ...representative, comment: reason });

const ofWork = { jobId: id, logId: id.nullish().describe("For the job's share of this log alone") };
const answering = {
  ...ofWork,
  statement: WorkStatement.optional().describe('As it was shown. As it is now, if left out'),
};
const writing = {
  access: 'sign-off.write',
  output: SignOff,
  touches: ['SignOff'],
  offline: true,
  creates: true,
} as const;

export const signOffs = {
  list: query({
    summary: 'List what customers have signed or disputed',
    path: '/sign-offs',
    subject: 'marine.sign-off.list',
    access: 'sign-off.read',
    input: z.object({
      ...listFields(['at'], '-at'),
      jobId: id.optional(),
      vesselAssetId: id.optional(),
      outcome: SignOffOutcome.optional(),
      from: plainDate.optional().describe('Given on this day or later'),
    }),
    output: pageOf(SignOff),
    shows: ['SignOff'],
  }),
  standing: query({
    summary: "See whether the customer has signed a job's work as it stands, or its share of one log",
    path: '/jobs/:id/signing',
    subject: 'marine.sign-off.standing',
    access: 'sign-off.read',
    input: byId.extend({ logId: id.optional() }),
    output: SigningStanding,
    shows: ['SignOff', 'Job', 'JobLog'],
  }),
  sign: command({
    ...writing,
    summary: "Record the signature of the customer's representative under a job or a log",
    path: '/sign-offs',
    subject: 'marine.sign-off.sign',
    input: SignatureDraft.extend(answering),
  }),
  dispute: command({
    ...writing,
    summary: "Record that the customer's representative disputes a job or a log, and why",
    path: '/sign-offs/disputes',
    subject: 'marine.sign-off.dispute',
    input: DisputeDraft.extend(answering),
  }),
};

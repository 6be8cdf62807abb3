import { z } from 'zod';
import { atVersion, email, id, plainDate } from '../platform/fields';
import { byToken, sharedLinkFields } from '../platform/links';
import { listFields, pageOf } from '../platform/lists';
import { Mailing } from '../platform/mail';
import { command, query } from '../platform/operation';
import { DisputeDraft, SignatureDraft, SignOff } from './sign-offs';
import { SigningState, WorkStatement } from './statement';

export const DAYS_TO_SIGN = 14;
export const MOST_DAYS_TO_SIGN = 90;

export const SigningLink = z.object({
  ...sharedLinkFields,
  jobId: id,
  logId: id.nullable(),
  sent: Mailing.nullable().describe('Null for one that is passed on by hand'),
});
export type SigningLink = z.infer<typeof SigningLink>;

const writing = { access: 'sign-off.write', output: SigningLink, touches: ['SigningLink'] } as const;

export const signingLinks = {
  list: query({
    summary: 'List the links through which customers can sign',
    path: '/signing-links',
    subject: 'marine.signing-link.list',
    access: 'sign-off.read',
    input: z.object({
      ...listFields(['createdAt'], '-createdAt'),
      jobId: id.optional(),
      logId: id.optional(),
    }),
    output: pageOf(SigningLink),
    shows: ['SigningLink'],
  }),
  create: command({
    ...writing,
    summary: "Make a link for the customer to sign a job's open work, or its share of one log",
    path: '/signing-links',
    subject: 'marine.signing-link.create',
    input: z.object({
      jobId: id,
      logId: id.nullish(),
      to: email.nullish().describe('It is mailed to this address, if one is given'),
      expiresOn: plainDate.optional().describe(`In ${DAYS_TO_SIGN} days when left out`),
    }),
    creates: true,
  }),
  revoke: command({
    ...writing,
    summary: 'Stop a link from working. What was signed through it stands',
    path: '/signing-links/:id/revoke',
    subject: 'marine.signing-link.revoke',
    input: atVersion,
  }),
};

/** All that the holder of a link sees. It has no price, and nothing of any other job. */
export const WorkToSign = z.object({
  companyName: z.string(),
  customerName: z.string(),
  jobNumber: z.string(),
  title: z.string(),
  statement: WorkStatement,
  state: SigningState,
  answer: SignOff.pick({ outcome: true, name: true, comment: true })
    .extend({ date: plainDate, hasChanged: z.boolean().describe('The work has changed since') })
    .nullable()
    .describe('The last that was given for this work'),
});
export type WorkToSign = z.infer<typeof WorkToSign>;

const visiting = { access: 'public', behindLink: true, output: WorkToSign } as const;
const answering = { ...byToken.shape, statement: WorkStatement.describe('As it was shown') };

/** What a customer does with no account. */
export const customerSigning = {
  open: command({
    ...visiting,
    summary: 'Read the work that a link asks to have signed, as it stands now',
    path: '/customer-links/work',
    subject: 'marine.customer-link.open',
    input: byToken,
  }),
  sign: command({
    ...visiting,
    summary: 'Sign that work. It is refused if the work has changed since it was shown',
    path: '/customer-links/signature',
    subject: 'marine.customer-link.sign',
    input: SignatureDraft.extend(answering),
    touches: ['SignOff'],
  }),
  dispute: command({
    ...visiting,
    summary: 'Dispute that work, with a comment',
    path: '/customer-links/dispute',
    subject: 'marine.customer-link.dispute',
    input: DisputeDraft.extend(answering),
    touches: ['SignOff'],
  }),
};

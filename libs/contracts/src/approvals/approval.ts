import { z } from 'zod';
import { atVersion, id, instant, note, Person } from '../platform/fields';

export const MAX_APPROVED_AT_ONCE = 100;

export const ApprovalStep = z.object({
  role: z.string().nullable(),
  users: z.array(Person),
  label: z.string().describe('Who signs, in words'),
  decision: z
    .object({
      outcome: z.enum(['approved', 'rejected']),
      by: Person,
      for: Person.nullable().describe('The approver who had delegated to the signer'),
      at: instant,
      comment: z.string().nullable(),
    })
    .nullable(),
});
export type ApprovalStep = z.infer<typeof ApprovalStep>;

/** What every document that goes through a matrix shows of its approval. */
export const Approval = z.object({
  raisedBy: Person,
  submittedBy: Person.nullable(),
  submittedAt: instant.nullable(),
  waitingOn: z.string().nullable().describe('Who signs next, in words'),
  approvals: z.array(ApprovalStep),
});
export type Approval = z.infer<typeof Approval>;

export const BatchApproval = z.object({
  documents: z
    .array(atVersion)
    .min(1, 'Choose at least one')
    .max(MAX_APPROVED_AT_ONCE, `At most ${MAX_APPROVED_AT_ONCE} at once`),
  comment: note.nullish(),
});
export type BatchApproval = z.infer<typeof BatchApproval>;

export const BatchOutcome = z.object({
  signed: z.array(id),
  refused: z.array(z.object({ id, code: z.string(), detail: z.string() })),
});
export type BatchOutcome = z.infer<typeof BatchOutcome>;

import { z } from 'zod';
import { byId, id, nothing } from '../platform/fields';
import { command, upload } from '../platform/operation';
import { ProblemDocument } from '../platform/problem';

export const MAX_STEPS_AT_ONCE = 100;
export const MAX_STEP_FILE_BYTES = 20 * 1024 * 1024;
/** Six seconds' worth at 64 kbit/s, which is all that a cut can waste. */
export const STEP_FILE_PART_BYTES = 48 * 1024;

const fields = z.record(z.string(), z.unknown());
const milliseconds = z.int().min(-8e14).max(8e14);

/** What a device knew of the time when a step was done. */
export const StepClock = z.object({
  deviceMs: milliseconds.describe('What its clock showed'),
  offsetMs: milliseconds.describe("What it added to that, to get the server's time"),
  heardMs: milliseconds.describe("The server's time at their last contact"),
  wasPutBack: z.boolean().describe('Its clock had gone back since then'),
});
export type StepClock = z.infer<typeof StepClock>;

/** One command that was done on a device. Devices store it, so a later release must still read it. */
export const StepFacts = z.object({
  id,
  authorId: id,
  subject: z.string().max(200),
  input: fields,
  base: fields.optional().describe('What the fields that it sets held before, as its author saw them'),
  clock: StepClock,
  file: z.object({ size: z.int().min(1).max(MAX_STEP_FILE_BYTES), sha256: z.hex().length(64) }).optional(),
});
export type StepFacts = z.infer<typeof StepFacts>;

export const SentStep = z.object({
  id,
  facts: z.string().describe("As JSON: the step's id, authorId, subject, input, base, clock and file"),
  signature: z.base64url().max(100).describe("The HMAC-SHA256 of facts, under its author's signing key"),
  attempt: z
    .int()
    .min(0)
    .max(100_000)
    .describe('It rises only once the attempt before is known not to have been carried out'),
  after: z.array(id).max(MAX_STEPS_AT_ONCE).describe('The steps of this request that it depends on'),
});
export type SentStep = z.infer<typeof SentStep>;

/** The fields that were changed both aboard and ashore, and the step's input with either side standing. */
export const StepConflict = z.object({
  fields: z.array(z.object({ label: z.string(), aboard: z.string(), ashore: z.string() })),
  base: fields,
  keepingAboard: fields,
  keepingAshore: fields.nullable(),
});
export type StepConflict = z.infer<typeof StepConflict>;

export const StepOutcome = z.object({
  id,
  state: z
    .enum(['done', 'refused', 'again', 'held', 'lacks-file'])
    .describe('For again, send it as its next attempt. Held is behind a refused step, or its author must sign in'),
  output: z.unknown().optional(),
  problem: ProblemDocument.optional(),
  conflict: StepConflict.optional(),
});
export type StepOutcome = z.infer<typeof StepOutcome>;

export const steps = {
  send: command({
    summary: "Carry out a device's steps in order, each once, as its author and as of its own time",
    path: '/aboard-devices/:id/steps',
    subject: 'records.step.send',
    access: 'signed-in',
    input: byId.extend({
      deviceMs: milliseconds.describe("What the device's clock shows now"),
      steps: z.array(SentStep).min(1).max(MAX_STEPS_AT_ONCE),
      aliases: z
        .record(id, id)
        .describe('The ids that earlier steps made, and those that their records turned out to have'),
    }),
    output: z.object({ outcomes: z.array(StepOutcome).describe('Of the first steps. Send the rest again') }),
    deadlineMs: 40_000,
    synchronises: true,
    mayBeAnonymous: true,
  }),
  sendFilePart: upload({
    summary: "Keep a part of a step's file until the step arrives. The part is the body",
    path: '/aboard-devices/:id/step-files',
    subject: 'records.step.send-file-part',
    access: 'signed-in',
    input: byId.extend({
      stepId: id,
      part: z.coerce
        .number<number | string>()
        .int()
        .min(0)
        .max(Math.floor(MAX_STEP_FILE_BYTES / STEP_FILE_PART_BYTES)),
    }),
    output: nothing,
    maxBytes: STEP_FILE_PART_BYTES,
    synchronises: true,
    mayBeAnonymous: true,
  }),
};

import { z } from 'zod';
import { measured } from '../assets/job-plan';
import { code, note, text } from '../platform/fields';
import { Grade } from './non-conformities';

export const MAX_QUESTIONS = 200;

export const NOT_APPLICABLE = 'not-applicable';

export const QuestionType = z.enum(['yes-no', 'choice', 'number', 'text', 'photo', 'signature', 'section']);
export type QuestionType = z.infer<typeof QuestionType>;

const choices = z.array(text(100).min(1, 'Required')).max(20, 'At most 20 choices');

/** One line of any checklist or form. A section is a heading for those that follow it. */
export const Question = z.object({
  key: code.describe('Tells it from the others of its form, and stays the same from version to version'),
  type: QuestionType,
  text: text(300).min(1, 'Required'),
  optional: z.boolean().optional(),
  mayNotApply: z.boolean().optional().describe(`It takes the answer ${NOT_APPLICABLE}`),
  choices: choices.optional(),
  failing: choices.optional().describe('The answers that fail: no or yes, or some of its choices'),
  unit: text(20).nullish(),
  low: measured.nullish(),
  high: measured.nullish(),
  dependsOn: code.nullish().describe('The key of an earlier question. It is asked only if that has the answer below'),
  dependsOnAnswer: text(100).nullish(),
  finding: Grade.nullish().describe('The non-conformity that a failure raises'),
  defect: z.boolean().optional().describe('A failure raises a work order'),
});
export type Question = z.infer<typeof Question>;

/** The strokes of a signature are a path in a box of this size. */
export const SIGNATURE_BOX = { width: 300, height: 100 };
export const MAX_SIGNATURE_LENGTH = 6000;
export const SIGNATURE_PATH = /^(?:M\d{1,3} \d{1,3}(?:L\d{1,3} \d{1,3})+)+$/;

export const FormAnswer = z.object({
  key: code,
  value: text(MAX_SIGNATURE_LENGTH)
    .nullish()
    .describe('Yes or no, a choice, a number, text, how many photos, or a signature as an SVG path of M and L'),
  note: note.nullish().describe('What is wrong, or who signed'),
});
export type FormAnswer = z.infer<typeof FormAnswer>;

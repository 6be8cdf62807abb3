import {
  type FilledForm,
  type FormAnswer,
  inWords,
  isOutOfLimits,
  measured,
  NOT_APPLICABLE,
  type Question,
  SIGNATURE_PATH,
} from '@fairlead/contracts';
import { Problem, refused } from '../problem';

/* The one mechanism behind forms, and the checklists of work orders and permits. */

export interface AskedQuestion {
  question: Question;
  answer: FormAnswer;
  /** Its place among the questions. */
  at: number;
}

export interface AnswerFault extends AskedQuestion {
  message: string;
}

/** The answers that are chosen with a button. */
export function choicesOf({
  type,
  choices = [],
  mayNotApply,
}: Pick<Question, 'type' | 'choices' | 'mayNotApply'>): string[] {
  const own = type === 'yes-no' ? ['yes', 'no'] : type === 'choice' ? choices : [];
  return mayNotApply ? [...own, NOT_APPLICABLE] : own;
}

/** The questions that are asked, each with its answer. One that depends on another answer, which it lacks, is left out. */
export function askedOf(questions: readonly Question[], answers: readonly FormAnswer[]): AskedQuestion[] {
  const given = new Map(answers.map((answer) => [answer.key, answer]));
  const asked = new Map<string, AskedQuestion>();
  let isSectionAsked = true;
  questions.forEach((question, at) => {
    const { key, type, dependsOn, dependsOnAnswer } = question;
    const isMet = !dependsOn || asked.get(dependsOn)?.answer.value === dependsOnAnswer;
    if (type === 'section') isSectionAsked = isMet;
    if (isMet && isSectionAsked) asked.set(key, { question, at, answer: given.get(key) ?? { key } });
  });
  return [...asked.values()];
}

export function isFailure(question: Question, { value }: Pick<FormAnswer, 'value'>): boolean {
  if (!value || value === NOT_APPLICABLE) return false;
  return question.type === 'number'
    ? isOutOfLimits({ ...question, reading: value })
    : Boolean(question.failing?.includes(value));
}

export function failuresOf(questions: readonly Question[], answers: readonly FormAnswer[]): AskedQuestion[] {
  return askedOf(questions, answers).filter(({ question, answer }) => isFailure(question, answer));
}

/** An answer only counts its photos, which follow it and may never arrive. This gives how many have not. */
export function photosLacking(
  { questions, answers }: Pick<FilledForm, 'questions' | 'answers'>,
  attached: number,
): number {
  const counted = askedOf(questions, answers)
    .filter(({ question, answer }) => question.type === 'photo' && answer.value !== NOT_APPLICABLE)
    .reduce((sum, { answer }) => sum + Number(answer.value ?? 0), 0);
  return Math.max(counted - attached, 0);
}

export function lackOfPhotosInWords(lacking: number): string {
  return lacking === 1 ? '1 photo of this form has not arrived' : `${lacking} photos of this form have not arrived`;
}

export function limitsInWords({ low, high, unit }: Pick<Question, 'low' | 'high' | 'unit'>): string {
  const limits = [low && `at least ${low}`, high && `at most ${high}`].filter(Boolean).join(' and ');
  return limits && [limits, unit].filter(Boolean).join(' ');
}

export function answerInWords({ type, unit }: Question, { value, note }: FormAnswer): string {
  if (!value) return '';
  if (value === NOT_APPLICABLE || type === 'yes-no') return inWords(value);
  if (type === 'signature') return `Signed by ${note ?? ''}`;
  if (type === 'photo') return value === '1' ? '1 photo' : `${value} photos`;
  return [value, type === 'number' && unit].filter(Boolean).join(' ');
}

export function failureInWords({ question, answer }: Omit<AskedQuestion, 'at'>): string {
  const said = answerInWords(question, answer);
  const found =
    question.type === 'number'
      ? `It read ${said}, and must be ${limitsInWords(question)}.`
      : `The answer was "${said}".`;
  return [found, answer.note].filter(Boolean).join(' ');
}

function faultOf({ question, answer: { value, note } }: AskedQuestion, isFinished: boolean): string | undefined {
  const { type, text, optional, mayNotApply } = question;
  if (type === 'section' || (mayNotApply && value === NOT_APPLICABLE)) return undefined;
  if (!value) return isFinished && !optional ? `"${text}" has no answer yet.` : undefined;
  switch (type) {
    case 'yes-no':
    case 'choice':
      return choicesOf(question).includes(value)
        ? undefined
        : `Answer "${text}" with one of: ${choicesOf(question).join(', ')}.`;
    case 'number':
      return measured.safeParse(value).success ? undefined : `"${text}" takes a number with no thousands separator.`;
    case 'photo':
      return /^[1-9]\d?$/.test(value) ? undefined : `"${text}" takes the number of its photos.`;
    case 'signature':
      if (!SIGNATURE_PATH.test(value)) return `"${text}" takes a signature that is drawn.`;
      return note || !isFinished ? undefined : `Say who signed "${text}".`;
    case 'text':
      return undefined;
  }
}

/** What is wrong with the answers that are given and, once it is to be finished, which are lacking. */
export function faultsIn(
  questions: readonly Question[],
  answers: readonly FormAnswer[],
  isFinished: boolean,
): AnswerFault[] {
  return askedOf(questions, answers).flatMap((answered) => {
    const message = faultOf(answered, isFinished);
    return message ? { ...answered, message } : [];
  });
}

/** The answers as they are kept: checked, in the order of the questions, and only to what is asked. */
export function acceptedAnswers(
  questions: readonly Question[],
  answers: readonly FormAnswer[],
  isFinished: boolean,
): FormAnswer[] {
  const stray = answers.findIndex(
    ({ key }, at) => !questions.some((each) => each.key === key) || answers.findIndex((each) => each.key === key) < at,
  );
  if (stray >= 0)
    throw refused(
      'unknown-question',
      'This answers no question of this version of the form, or answers one twice.',
      `answers.${stray}.key`,
    );

  const errors = faultsIn(questions, answers, isFinished).map(({ question, message }) => {
    const sentAt = answers.findIndex(({ key }) => key === question.key);
    return { message, path: sentAt < 0 ? 'answers' : `answers.${sentAt}.value` };
  });
  if (errors[0]) throw new Problem(422, 'checklist-open', errors[0].message, errors);
  return askedOf(questions, answers).flatMap(({ answer: { key, value = null, note = null } }) =>
    (value ?? note) ? { key, value, note } : [],
  );
}

import type { Question, QuestionType } from '@fairlead/contracts';
import { choicesOf } from '@fairlead/rules';
import { textsOf } from '@fairlead/web-kit';
import { nanoid } from '@reduxjs/toolkit';

/** A question as the builder holds it. Its choices are one to a line. */
export type TypedQuestion = Record<
  'key' | 'text' | 'choices' | 'unit' | 'low' | 'high' | 'dependsOn' | 'dependsOnAnswer' | 'finding',
  string
> &
  Record<'optional' | 'mayNotApply' | 'defect', boolean> & { type: QuestionType; failing: string[] };

export function typedQuestion(question: Question): TypedQuestion {
  const {
    key,
    type,
    text,
    choices = [],
    failing = [],
    optional = false,
    mayNotApply = false,
    defect = false,
  } = question;
  const {
    unit = '',
    low = '',
    high = '',
    dependsOn = '',
    dependsOnAnswer = '',
    finding = '',
  } = textsOf(question, ['unit', 'low', 'high', 'dependsOn', 'dependsOnAnswer', 'finding']);
  return {
    key,
    type,
    text,
    choices: choices.join('\n'),
    failing,
    optional,
    mayNotApply,
    defect,
    unit,
    low,
    high,
    dependsOn,
    dependsOnAnswer,
    finding,
  };
}

export function newQuestion(type: 'yes-no' | 'section'): TypedQuestion {
  return typedQuestion({ key: nanoid(10), type, text: '', failing: ['no'] });
}

export function ownAnswersOf({ type, choices }: TypedQuestion): string[] {
  return choicesOf({ type, choices: choices.split('\n').flatMap((line) => line.trim() || []) });
}

function failingOf(question: TypedQuestion): string[] {
  return ownAnswersOf(question).filter((answer) => question.failing.includes(answer));
}

export function canFail(question: TypedQuestion): boolean {
  return question.type === 'number' ? question.low + question.high !== '' : failingOf(question).length > 0;
}

/** Only what its type uses is sent, so that what is out of sight has no effect. */
export function sentQuestion(question: TypedQuestion): object {
  const { key, type, text, unit, low, high, dependsOn, dependsOnAnswer, finding } = question;
  const ticked = (field: 'optional' | 'mayNotApply' | 'defect'): object | false => question[field] && { [field]: true };
  const failing = failingOf(question);
  return {
    key,
    type,
    text,
    ...(dependsOn && { dependsOn, dependsOnAnswer }),
    ...(type !== 'section' && { ...ticked('optional'), ...ticked('mayNotApply') }),
    ...(type === 'choice' && { choices: ownAnswersOf(question) }),
    ...(type === 'number' && { unit, low, high }),
    ...(failing.length > 0 && { failing }),
    ...(canFail(question) && { finding, ...ticked('defect') }),
  };
}

import { type FilledForm, filledForms, type Filling, type FormAnswer, pages } from '@fairlead/contracts';
import { acceptedAnswers, failuresOf, fillingLifecycle, refused } from '@fairlead/rules';
import { NotKept } from '../copy/copy-view';
import { keptCrew } from '../kept/crew.kept';
import { keptFilledForms, keptForms } from '../kept/safety.kept';
import { defectsOf, followAnswers } from './failures';
import { placeOfWork, timeOf } from './safety-places';
import { type StepContext, stepOf } from './step-definition';

function about(done: string): Record<'title' | 'page', (output: FilledForm) => string> {
  return { title: ({ formName }) => `${done}: ${formName}`, page: ({ id }) => pages.filledForm(id) };
}

function filledTo(verb: 'edit' | 'reopen' | 'withdraw', id: string, step: StepContext): FilledForm {
  const filled = step.get(keptFilledForms, id);
  fillingLifecycle.assertCan(verb, filled);
  return filled;
}

function putFilled(filled: FilledForm, step: StepContext): FilledForm {
  return step.put(keptFilledForms, { ...filled, actions: fillingLifecycle.actionsFor(filled, step.profile) });
}

function fill(
  before: FilledForm,
  { answers: given = before.answers, at, finished = false }: Filling,
  step: StepContext,
): FilledForm {
  const answers = acceptedAnswers(before.questions, given, finished);
  const time = timeOf(at ?? (before.reason === null ? undefined : before.at), step);
  const filled: FilledForm = {
    ...before,
    answers,
    failures: failuresOf(before.questions, answers).length,
    at: time,
    filledOn: step.dayOf(time),
    filledBy: step.doing.by,
    status: finished ? 'finished' : 'draft',
  };
  followAnswers(filled, before.answers, step);
  return putFilled({ ...filled, defects: defectsOf(filled) }, step);
}

export const create = stepOf(filledForms.create, {
  ...about('Filled in'),
  apply(input, step) {
    const {
      id: formId,
      name: formName,
      publishedVersion: formVersion,
      published: questions,
      due,
    } = step.get(keptForms, input.formId);
    if (formVersion === 0 || formVersion !== (input.formVersion ?? formVersion)) throw new NotKept();
    if (due === 'on-joining' && !input.crewId) throw refused('crew-required', 'Choose who has joined.', 'crewId');
    const person = input.crewId ? step.get(keptCrew, input.crewId) : undefined;
    return fill(
      {
        ...step.newRecord,
        ...placeOfWork(input, step),
        ...{ formId, formName, formVersion, questions },
        ...{
          status: 'draft',
          at: step.now,
          filledOn: step.today,
          filledBy: step.doing.by,
          answers: [],
          failures: 0,
          defects: [],
          reason: null,
        },
        number: 'New form',
        crewId: person?.id ?? null,
        crewName: person?.name ?? null,
      },
      input,
      step,
    );
  },
});

export const update = stepOf(filledForms.update, {
  ...about('Filled in'),
  merges: {
    read: filledForms.get,
    asInput: ({ answers }: FilledForm) => ({ answers }),
    rows: { answers: { key: ({ key }: FormAnswer) => key, name: () => 'An answer' } },
  },
  apply: ({ id, ...filling }, step) => fill(step.changed(filledTo('edit', id, step), {}), filling, step),
});

export const reopen = stepOf(filledForms.reopen, {
  ...about('Reopened'),
  apply: ({ id, reason }, step) =>
    putFilled(step.changed(filledTo('reopen', id, step), { status: 'draft', reason }), step),
});

export const withdraw = stepOf(filledForms.withdraw, {
  ...about('Withdrew'),
  apply: ({ id, reason }, step) =>
    putFilled(step.changed(filledTo('withdraw', id, step), { status: 'withdrawn', reason }), step),
});

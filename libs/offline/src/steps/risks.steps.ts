import { pages, type RiskAssessment, riskAssessments } from '@fairlead/contracts';
import { assessed, reviewDueAfter, riskLifecycle, type RiskVerb } from '@fairlead/rules';
import { NotKept } from '../copy/copy-view';
import { keptRisks } from '../kept/safety.kept';
import { mergesOn, placeOfWork } from './safety-places';
import { type StepContext, stepOf } from './step-definition';

function about(done: string): Record<'title' | 'page', (output: RiskAssessment) => string> {
  return { title: ({ title }) => `${done}: ${title}`, page: ({ id }) => pages.riskAssessment(id) };
}

function assessedToday({
  today,
  doing,
}: StepContext): Pick<RiskAssessment, 'reviewedOn' | 'reviewDueOn' | 'assessedBy' | 'actions'> {
  return { reviewedOn: today, reviewDueOn: reviewDueAfter(today), assessedBy: doing.by, actions: ['edit'] };
}

function riskTo(verb: RiskVerb, id: string, step: StepContext): RiskAssessment {
  const risk = step.get(keptRisks, id);
  if (risk.inLibrary) throw new NotKept();
  riskLifecycle.assertCan(verb, risk);
  return risk;
}

export const assess = stepOf(riskAssessments.create, {
  ...about('Assessed a risk'),
  apply: ({ title, hazards, ...place }, step) =>
    step.put(keptRisks, {
      ...step.newRecord,
      ...placeOfWork(place, step),
      ...assessed(hazards),
      ...assessedToday(step),
      number: 'New assessment',
      title,
      inLibrary: false,
    }),
});

export const update = stepOf(riskAssessments.update, {
  ...about('Changed an assessment'),
  merges: mergesOn<RiskAssessment>(riskAssessments.get, ['title', 'hazards']),
  apply({ id, title, hazards }, step) {
    const risk = riskTo('edit', id, step);
    return step.put(
      keptRisks,
      step.changed(risk, { ...assessed(hazards ?? risk.hazards, risk.status), ...assessedToday(step), title }),
    );
  },
});

export const review = stepOf(riskAssessments.review, {
  ...about('Reviewed an assessment'),
  apply({ id }, step) {
    const risk = riskTo('review', id, step);
    return step.put(keptRisks, step.changed(risk, { ...assessed(risk.hazards), ...assessedToday(step) }));
  },
});

import { inWords, pages, type SafetyAudit, safetyAudits } from '@fairlead/contracts';
import { auditLifecycle } from '@fairlead/rules';
import { keptAudits, keptForms } from '../kept/safety.kept';
import { aboard, assertPrecautionsAboard } from './safety-places';
import { stepOf } from './step-definition';

function about(done: string): Record<'title' | 'page', (output: SafetyAudit) => string> {
  return { title: ({ kind }) => `${done}: ${inWords(kind)}`, page: ({ id }) => pages.safetyAudit(id) };
}

export const enter = stepOf(safetyAudits.create, {
  ...about('Entered'),
  apply: ({ vesselId, kind, plannedOn, auditor = null, formId = null }, step) =>
    step.put(keptAudits, {
      ...step.newRecord,
      ...aboard(vesselId, step),
      ...{ kind, plannedOn, auditor, formId },
      ...{ doneOn: null, summary: null, completedBy: null, reason: null },
      number: 'New audit',
      status: 'planned',
      formName: formId && step.get(keptForms, formId).name,
      actions: ['complete'],
    }),
});

export const complete = stepOf(safetyAudits.complete, {
  ...about('Completed'),
  apply({ id, date, summary }, step) {
    const audit = step.get(keptAudits, id);
    auditLifecycle.assertCan('complete', audit);
    assertPrecautionsAboard({ ...audit, needsRiskAssessment: false }, step);
    return step.put(
      keptAudits,
      step.changed(audit, {
        status: 'completed',
        doneOn: date ?? step.today,
        summary,
        completedBy: step.doing.by,
        actions: [],
      }),
    );
  },
});

import { name, plainDate } from '../platform/fields';
import { importKind, importOptions } from '../platform/imports';
import { Hazard } from './risk-assessments';

const SCORE = { type: 'number', hint: 'From 1 to 5' } as const;

export const riskLibraryImport = importKind({
  name: 'risk-library',
  title: 'Library of risk assessments',
  service: 'marine',
  access: 'safety.write',
  exportedWith: 'safety.read',
  touches: ['RiskAssessment'],
  documentBy: 'title',
  columns: [
    {
      header: 'Work',
      field: 'title',
      aliases: ['title', 'task'],
      hint: 'On each of its hazards. Known work gets the hazards of the file in place of its own',
    },
    { header: 'Reviewed on', field: 'reviewedOn', type: 'date', hint: 'For a new one. Today when empty' },
    { header: 'Hazard', field: 'hazard', hint: 'What could go wrong' },
    { header: 'Likelihood', field: 'likelihood', ...SCORE },
    { header: 'Severity', field: 'severity', ...SCORE },
    { header: 'Controls', field: 'controls', hint: 'What keeps the risk down' },
    { header: 'Likelihood after', field: 'likelihoodAfter', ...SCORE },
    { header: 'Severity after', field: 'severityAfter', ...SCORE },
  ],
  row: Hazard.extend({ title: name, reviewedOn: plainDate.optional() }),
  options: importOptions,
});

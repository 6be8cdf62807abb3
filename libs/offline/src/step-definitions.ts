import * as audits from './steps/audits.steps';
import * as counts from './steps/counts.steps';
import { withCustomValues } from './steps/custom-values';
import * as work from './steps/doing-work.steps';
import * as drills from './steps/drills.steps';
import * as findings from './steps/findings.steps';
import * as forms from './steps/forms.steps';
import * as harbour from './steps/harbour.steps';
import * as logs from './steps/logs.steps';
import * as manual from './steps/manual.steps';
import * as meters from './steps/meters.steps';
import * as photos from './steps/photos.steps';
import * as postings from './steps/postings.steps';
import * as raising from './steps/raising-work.steps';
import * as requisitions from './steps/requisitions.steps';
import * as rest from './steps/rest.steps';
import * as risks from './steps/risks.steps';
import * as reports from './steps/safety-reports.steps';
import * as signOffs from './steps/sign-offs.steps';
import type { StepDefinition } from './steps/step-definition';

/** All that can be done with no link. Every step that these files export is registered. */
export const stepDefinitions = [
  raising,
  work,
  meters,
  logs,
  harbour,
  signOffs,
  rest,
  postings,
  counts,
  requisitions,
  photos,
  reports,
  findings,
  drills,
  forms,
  audits,
  risks,
  manual,
].flatMap((area) => Object.values<StepDefinition>(area).map(withCustomValues));

export function stepDefinitionOf(subject: string): StepDefinition | undefined {
  return stepDefinitions.find(({ operation }) => operation.subject === subject);
}

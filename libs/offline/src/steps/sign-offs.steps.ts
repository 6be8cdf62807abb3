import { type Input, pages, type SignOff, type SignOffOutcome, signOffs } from '@fairlead/contracts';
import { assertHasWork } from '@fairlead/rules';
import { keptSignOffs, signingStanding } from '../kept/sign-offs.kept';
import { type About, type StepContext, stepOf } from './step-definition';

function record(outcome: SignOffOutcome, input: Input<typeof signOffs.sign>, step: StepContext): SignOff {
  const { jobId, logId = null, name, position = null, comment = null, drawing = null } = input;
  const standing = signingStanding(jobId, logId, step);
  const { jobNumber } = standing;
  const statement = input.statement ?? standing.statement;
  assertHasWork(statement, jobNumber);
  return step.put(keptSignOffs, {
    ...step.newRecord,
    ...{ jobId, jobNumber, logId, outcome, name, position, comment, drawing, statement },
    at: step.now,
    takenBy: step.doing.by,
  });
}

const about: About<SignOff> = {
  title: ({ name, outcome, jobNumber }) => `${name} ${outcome} work on ${jobNumber}`,
  page: ({ jobId, logId }) => pages.signOff(jobId, logId ?? undefined),
};

export const sign = stepOf(signOffs.sign, { ...about, apply: (input, step) => record('signed', input, step) });

export const dispute = stepOf(signOffs.dispute, { ...about, apply: (input, step) => record('disputed', input, step) });

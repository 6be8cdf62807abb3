import { aboardDevices, type Input, type Output, type StepOutcome, steps } from '@fairlead/contracts';
import { type Call, Handles, ignoreOutage, type UnitOfWork } from '@fairlead/service-kit';
import { Controller } from '@nestjs/common';
import { StepReplay } from './step-replay';

type Send = typeof steps.send;

const ANSWER_BYTES = 400_000;
const ANSWER_WITHIN_MS = 8000;

/** It stops early where the order would otherwise be broken, or the answer be too long or too late. */
async function replayInOrder(input: Input<Send>, call: Call): Promise<Output<Send>> {
  const replay = new StepReplay(call, input, await call.ask(aboardDevices.people, { deviceId: input.id }));
  const until = performance.now() + ANSWER_WITHIN_MS;
  const outcomes: StepOutcome[] = [];
  const undone = new Set<string>();
  let bytes = 0;

  for (const step of input.steps) {
    const isHeld = step.after.some((id) => undone.has(id));
    const outcome = isHeld ? { id: step.id, state: 'held' as const } : await replay.carryOut(step).catch(ignoreOutage);
    if (!outcome) break;
    outcomes.push(outcome);
    if (outcome.state !== 'done') undone.add(step.id);
    bytes += Buffer.byteLength(JSON.stringify(outcome));
    if (outcome.state === 'again' || bytes > ANSWER_BYTES || performance.now() > until) break;
  }
  return { outcomes };
}

@Controller()
export class StepHandlers {
  @Handles(steps.send, replayInOrder)
  send(_input: unknown, _work: UnitOfWork, answer: Output<Send>): Output<Send> {
    return answer;
  }
}

import type { DeviceKeys, StepFacts } from '@fairlead/contracts';
import { idMadeBy, idsIn, stepDefinitionOf } from '@fairlead/offline';
import { signatureOf } from '../storage/sealing';
import type { Step } from './step';

type Signed = Pick<
  Step,
  'facts' | 'signature' | 'madeId' | 'concerns' | 'names' | 'isPrivate' | 'state' | 'problem' | 'conflict'
>;

/** Signs a step as its author, and works out what it depends on. It then waits to be sent. */
export async function signed(facts: StepFacts, { signing }: DeviceKeys): Promise<Signed> {
  const definition = stepDefinitionOf(facts.subject);
  const input = definition?.operation.input.safeParse(facts.input).data;
  const madeId = idMadeBy(facts);
  const usual = typeof facts.input.id === 'string' ? facts.input.id : madeId;
  return {
    facts,
    signature: await signatureOf(JSON.stringify(facts), signing),
    madeId,
    concerns: (input && definition.concerns?.(input)) ?? [usual],
    names: idsIn(facts.input),
    isPrivate: (input && definition.isPrivate?.(input)) ?? false,
    state: 'waiting',
    problem: undefined,
    conflict: undefined,
  };
}

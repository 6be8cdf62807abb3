import { createHmac } from 'node:crypto';
import {
  type Caller,
  type Input,
  type Operation,
  permissionNames,
  type SentStep,
  StepFacts,
  customFieldsOf,
  customisedBy,
  type StepOutcome,
  type steps,
} from '@fairlead/contracts';
import {
  blankOf,
  idMadeBy,
  mergeStep,
  type StepDefinition,
  stepDefinitionOf,
  timeOfStep,
  withAliases,
} from '@fairlead/offline';
import {
  type Call,
  clock,
  conflict,
  dateAt,
  deviceKeysOf,
  forbidden,
  invalidInput,
  isOutage,
  isSameSecret,
  malformed,
  Problem,
  refused,
} from '@fairlead/service-kit';
import type { z } from 'zod';
import { dropFileOfStep, fileOfStep } from './step-files.handlers';

/** The attempt's key was used with other contents, or closed, or the record changed between the merge and the command. */
const UNSETTLED = ['idempotency-key-reused', 'not-done', 'stale-version'];

type Outcome = Omit<StepOutcome, 'id'>;

/** One step as the command that it is. */
interface Replayed {
  operation: Operation;
  caller: Caller;
  idempotencyKey: string;
}

/** What a step is carried out as. One that was to make a record which shore has made meanwhile edits that. */
interface Carried {
  definition: StepDefinition;
  existingId?: string;
}

/** An outage is no refusal: the step simply waits. */
function refusalFor(error: unknown): Outcome {
  if (!(error instanceof Problem) || isOutage(error)) throw error;
  return { state: 'refused', problem: error.toDocument() };
}

function checked<Value>(schema: z.ZodType<Value>, given: unknown): Value {
  const { data, error } = schema.safeParse(given);
  if (error) throw invalidInput(error);
  return data;
}

function factsOf({ facts }: SentStep): StepFacts {
  try {
    return checked(StepFacts, JSON.parse(facts));
  } catch (error) {
    throw error instanceof Problem ? error : malformed('malformed', 'This step is damaged, and cannot be read.');
  }
}

/** Sends each step to the handler that its command always has, so that there is no second way to write. */
export class StepReplay {
  private readonly aliases: Record<string, string>;
  private readonly receivedMs = clock.milliseconds();

  constructor(
    private readonly call: Call,
    private readonly batch: Input<typeof steps.send>,
    private readonly people: readonly Caller[],
  ) {
    this.aliases = { ...batch.aliases };
  }

  async carryOut(step: SentStep): Promise<StepOutcome> {
    return { id: step.id, ...(await this.replay(step).catch(refusalFor)) };
  }

  private async replay(step: SentStep): Promise<Outcome> {
    const facts = factsOf(step);
    const author = this.people.find(({ id }) => id === facts.authorId);
    if (!author) return { state: 'held' };
    this.assertSigned(step, author);

    const definition = stepDefinitionOf(facts.subject);
    if (!definition) throw refused('needs-link', 'This release of Fairlead does not take this step from a device.');
    const doneAt = timeOfStep(facts.clock, { deviceMs: this.batch.deviceMs, serverMs: this.receivedMs });
    const recordId = idMadeBy(facts);
    const caller = { ...author, step: { doneAt, recordId } };
    const carried = (await this.editOfExisting(definition, facts, caller)) ?? { definition };
    const replayed = {
      operation: carried.definition.operation,
      caller,
      idempotencyKey: `step ${facts.id} ${step.attempt}`,
    };

    const outcome = await this.attempt(replayed, carried, facts).catch(async (error: unknown) => {
      const refusal = refusalFor(error);
      const isUnsettled = UNSETTLED.includes(refusal.problem?.code ?? '');
      return (await this.recall(replayed)) ?? (isUnsettled ? { state: 'again' as const } : refusal);
    });
    const { id } = (outcome.output ?? {}) as { id?: string };
    if (definition.mayExist && id) this.aliases[recordId] = id;
    if (facts.file) await dropFileOfStep(this.call, this.batch.id, facts.id);
    return outcome;
  }

  private assertSigned({ facts, signature }: SentStep, author: Caller): void {
    const key = Buffer.from(deviceKeysOf(this.call.keys, this.batch.id, author.id).signing, 'base64url');
    if (isSameSecret(signature, createHmac('sha256', key).update(facts).digest('base64url'))) return;
    throw forbidden('not-signed', `This step was not signed by ${author.name} on this device.`);
  }

  /** Where it can't look, the step goes as it was done, and its own handler gives the reason. */
  private async editOfExisting(
    { operation, ifExists }: StepDefinition,
    facts: StepFacts,
    caller: Caller & Required<Pick<Caller, 'step'>>,
  ): Promise<Carried | undefined> {
    const input = ifExists && operation.input.safeParse(withAliases(facts.input, this.aliases)).data;
    if (!input) return undefined;
    const address = ifExists.address(input, dateAt(caller.step.doneAt, caller.company.timeZone));
    const existingId = await this.call
      .onBehalfOf(caller)
      .ask(ifExists.find, ifExists.find.input.parse(address))
      .then(
        (found) => ifExists.idIn(found as never),
        (error: unknown) => void refusalFor(error),
      );
    return existingId && existingId !== caller.step.recordId ? { definition: ifExists.edit, existingId } : undefined;
  }

  private async attempt(replayed: Replayed, { definition, existingId }: Carried, facts: StepFacts): Promise<Outcome> {
    const { operation, caller, idempotencyKey } = replayed;
    const { merges } = definition;
    let input = withAliases(existingId ? { ...facts.input, id: existingId } : facts.input, this.aliases);
    const asTyped = checked(operation.input, input);

    if (merges && (facts.base ?? existingId)) {
      const address = merges.read.input.parse(merges.address?.(asTyped) ?? { id: input.id });
      const current = await this.call.onBehalfOf(caller).ask(merges.read, address);
      const ashore = merges.asInput(current as never);
      const sides = { input, base: facts.base ?? blankOf(ashore), ashore };
      const merged = mergeStep(sides, merges, customFieldsOf(caller, customisedBy(operation)));
      if (merged.conflict) {
        const detail = `${merged.conflict.fields.map(({ label }) => label).join(', ')}: changed ashore meanwhile.`;
        const problem = conflict('changed-ashore', detail).toDocument();
        return (await this.recall(replayed)) ?? { state: 'refused', problem, conflict: merged.conflict };
      }
      input = { ...merged.input, version: (current as { version?: number }).version };
    }

    const file = facts.file && (await fileOfStep(this.call, this.batch.id, facts));
    if (facts.file && !file) return { state: 'lacks-file' };
    const command = { caller, idempotencyKey, input: checked(operation.input, input), file };
    return { state: 'done', output: await this.call.relay(operation, command) };
  }

  /**
   * An earlier sending of this attempt may have been carried out, and its answer lost, so nothing is refused before
   * this has said otherwise. It also closes the attempt's key.
   */
  private async recall({ operation, caller, idempotencyKey }: Replayed): Promise<Outcome | undefined> {
    // Its author may have lost the permission since, and is only told what they did themselves.
    const asThen = { ...caller, permissions: [...permissionNames] };
    try {
      return {
        state: 'done',
        output: await this.call.relay(operation, { caller: asThen, idempotencyKey, input: {}, recall: true }),
      };
    } catch (error) {
      if (error instanceof Problem && error.code === 'not-done') return undefined;
      throw error;
    }
  }
}

import { STEP_FILE_PART_BYTES, type StepOutcome, steps } from '@fairlead/contracts';
import { stepDefinitionOf } from '@fairlead/offline';
import type { Environment } from '../environment';
import type { Outbox } from '../outbox/outbox';
import { canGo } from '../outbox/queue';
import type { Queued, Step } from '../outbox/step';

/** Compressed, a request of this size takes a few seconds at 64 kbit/s. */
const REQUEST_BYTES = 100_000;
const STEPS_AT_ONCE = 50;
/** A record that keeps changing under a step is left for the next contact. */
const MOST_FRESH_ATTEMPTS = 5;

function changesFor(step: Step, outcome: StepOutcome, revision: number, now: string): Partial<Step> {
  const { state, output, problem, conflict } = outcome;
  if (state === 'held') return {};
  if (state === 'again') return { attempt: step.attempt + 1, isInDoubt: false };
  if (state === 'lacks-file') return { filePartsSent: 0 };
  if (state === 'refused') return { state, problem, conflict, isInDoubt: false };

  const { id } = (output ?? {}) as { id?: string };
  const alias = stepDefinitionOf(step.facts.subject)?.mayExist && id !== step.madeId ? id : undefined;
  return { state: 'sent', output, alias, isInDoubt: false, form: undefined, sentMark: revision, sentAt: now };
}

/** Sends the outbox's steps in order. Each is marked before it leaves, and keeps its key until an answer settles it. */
export class Sender {
  constructor(
    private readonly outbox: Outbox,
    private readonly queue: () => Queued[],
    private readonly deviceId: string,
    private readonly environment: Environment,
  ) {}

  /** Says whether all that could go has been answered. Files go only `withFiles`, one at a time. */
  send({ withFiles }: { withFiles: boolean }): Promise<boolean> {
    return this.environment.exclusively(withFiles ? 'sending files' : 'sending', async () => {
      const held = new Set<string>();
      for (let fruitless = 0; fruitless < MOST_FRESH_ATTEMPTS;) {
        const batch = await this.nextBatch(withFiles, held);
        if (batch.length === 0) return true;
        if (withFiles && batch[0]) await this.sendFile(batch[0].step);

        const outcomes = await this.deliver(batch);
        if (outcomes.length === 0) return false;
        for (const { id, state } of outcomes) if (state === 'held') held.add(id);
        fruitless = outcomes.every(({ state }) => state === 'again' || state === 'lacks-file') ? fruitless + 1 : 0;
      }
      return false;
    });
  }

  private async nextBatch(withFiles: boolean, held: ReadonlySet<string>): Promise<Queued[]> {
    const batch: Queued[] = [];
    await this.outbox.change(() => {
      let bytes = 0;
      for (const queued of this.queue().filter(canGo)) {
        const { facts } = queued.step;
        const isReady = queued.after.every((earlier) => batch.some(({ step }) => step === earlier));
        if (Boolean(facts.file) !== withFiles || held.has(facts.id) || !isReady) continue;
        bytes += JSON.stringify(facts).length;
        if (batch.length > 0 && (withFiles || bytes > REQUEST_BYTES || batch.length === STEPS_AT_ONCE)) break;
        batch.push(queued);
      }
      return { put: batch.filter(({ step }) => !step.isInDoubt).map(({ step }) => ({ ...step, isInDoubt: true })) };
    });
    return batch;
  }

  private async deliver(batch: readonly Queued[]): Promise<StepOutcome[]> {
    const { shore, clock } = this.environment;
    const named = new Set(batch.flatMap(({ step }) => step.names));
    const { outcomes } = await shore.call(steps.send, {
      id: this.deviceId,
      deviceMs: clock.deviceMs(),
      aliases: Object.fromEntries(Object.entries(this.outbox.aliases).filter(([id]) => named.has(id))),
      steps: batch.map(({ step: { facts, signature, attempt }, after }) => ({
        id: facts.id,
        facts: JSON.stringify(facts),
        signature,
        attempt,
        after: after.map((earlier) => earlier.facts.id),
      })),
    });

    const answered = new Map(outcomes.map((outcome) => [outcome.id, outcome]));
    // One that was held on its first sending has certainly not been carried out.
    const wasFirstSending = new Set(batch.filter(({ step }) => !step.isInDoubt).map(({ step }) => step.facts.id));
    await this.outbox.update([...answered.keys()], (step, revision) => {
      const outcome = answered.get(step.facts.id);
      if (outcome?.state === 'held' && wasFirstSending.has(outcome.id)) return { isInDoubt: false };
      return outcome && changesFor(step, outcome, revision, clock.now());
    });
    return outcomes;
  }

  /** It goes on from the last part that was acknowledged. */
  private async sendFile(step: Step): Promise<void> {
    const file = new Blob([(await this.outbox.fileOf(step)) ?? '']);
    for (let part = step.filePartsSent ?? 0; part * STEP_FILE_PART_BYTES < file.size; part++) {
      const bytes = file.slice(part * STEP_FILE_PART_BYTES, (part + 1) * STEP_FILE_PART_BYTES);
      await this.environment.shore.call(steps.sendFilePart, { id: this.deviceId, stepId: step.facts.id, part }, bytes);
      await this.outbox.update([step.facts.id], () => ({ filePartsSent: part + 1 }));
    }
  }
}

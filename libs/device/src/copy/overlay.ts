import type { Profile } from '@fairlead/contracts';
import { StepContext, stepDefinitionOf, type StoredPart, withAliases } from '@fairlead/offline';
import type { Step } from '../outbox/step';
import type { StoredCopy } from './stored-copy';

/** A copy with what has been done on the device laid over it. Nothing of this is stored: it follows from the steps. */
export class Overlay {
  readonly parts: Map<string, StoredPart>;
  /** The keys of the rows that hold something which shore has not got. */
  readonly unsent = new Set<string>();
  private readonly laid: Step[] = [];
  private readonly ownRows = new Set<string>();

  constructor(
    private readonly copy: Pick<StoredCopy, 'parts' | 'states'>,
    private readonly profile: Profile,
  ) {
    this.parts = new Map(copy.parts);
  }

  /** Whether it can be brought up to date by laying further steps on it. */
  leadsTo(parts: StoredCopy['parts'], steps: readonly Step[]): boolean {
    return parts === this.copy.parts && this.laid.every((step, at) => steps[at] === step);
  }

  extendTo(steps: readonly Step[], aliases: Record<string, string>, now: string): void {
    for (const step of steps.slice(this.laid.length)) {
      this.laid.push(step);
      try {
        this.lay(step, aliases, now);
      } catch {
        // The copy has moved on, or is another person's and lacks the record. Shore judges the step all the same.
      }
    }
  }

  private lay(step: Step, aliases: Record<string, string>, now: string): void {
    const { facts, authorName, doneAt, madeId, alias, sentMark } = step;
    const definition = stepDefinitionOf(facts.subject);
    if (!definition) return;
    const doing = {
      by: { id: facts.authorId, name: authorName },
      at: doneAt,
      newId: alias ?? madeId,
      fileSize: facts.file?.size,
    };
    const context = new StepContext(this.parts, this.profile, doing, now);
    const output = definition.apply(definition.operation.input.parse(withAliases(facts.input, aliases)), context);

    for (const { part, key, row, follows } of context.written) {
      const isInCopy = sentMark !== undefined && sentMark <= (this.copy.states[part.name]?.mark ?? 0);
      if (isInCopy) continue;
      this.rowsOf(part.name)?.set(key, step.state === 'sent' && row === output ? step.output : row);
      if (step.state !== 'sent' && !follows) this.unsent.add(key);
    }
  }

  private rowsOf(name: string): Map<string, unknown> | undefined {
    const part = this.parts.get(name);
    if (part && !this.ownRows.has(name)) this.parts.set(name, { ...part, rows: new Map(part.rows) });
    this.ownRows.add(name);
    return this.parts.get(name)?.rows;
  }
}

interface HierarchyLevel {
  id: string;
  coversIds: string[];
}

/** Ranks or certificates, of which a higher one does for a lower one, however many steps lie between. */
export class Hierarchy<Step extends HierarchyLevel> {
  private readonly steps: Map<string, Step>;
  private readonly reach = new Map<string, Set<string>>();

  constructor(readonly all: readonly Step[]) {
    this.steps = new Map(all.map((step) => [step.id, step]));
    for (const { id } of all) {
      const covered = new Set([id]);
      // A set also visits what is added on the way, each once, so a circle does no harm.
      for (const each of covered) this.steps.get(each)?.coversIds.forEach((lower) => covered.add(lower));
      this.reach.set(id, covered);
    }
  }

  get(id: string): Step {
    const step = this.steps.get(id);
    if (!step) throw new Error(`${id} is not on this ladder.`);
    return step;
  }

  covers(heldId: string | null, wantedId: string): boolean {
    return heldId !== null && (this.reach.get(heldId)?.has(wantedId) ?? false);
  }
}

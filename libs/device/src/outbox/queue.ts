import type { Queued, Step } from './step';

/** Works out which steps depend on which, and so which of them a refusal holds back. */
export function queueOf(steps: readonly Step[], isPresent: (authorId: string) => boolean): Queued[] {
  const makers = new Map<string, Queued>();
  const lastToChange = new Map<string, Queued>();
  const movers = new Map<string, Queued[]>();

  return steps.map((step) => {
    if (step.state === 'sent') return { step, after: [] };
    const earlier = new Set([
      ...step.names.map((id) => makers.get(id)),
      ...step.concerns.map((key) => lastToChange.get(key)),
      ...step.stock.counted.flatMap((key) => movers.get(key) ?? []),
    ]);
    const needed = [...earlier].filter((each) => each !== undefined);
    const blocker = needed.find((each) => each.step.state === 'refused' || each.heldBy)?.step;
    const heldBy =
      step.state === 'refused' ? undefined : isPresent(step.facts.authorId) ? blocker : ('author' as const);

    const queued = { step, after: needed.map((each) => each.step), heldBy };
    makers.set(step.madeId, queued);
    for (const key of step.concerns) lastToChange.set(key, queued);
    for (const key of step.stock.moved) movers.set(key, movers.get(key)?.concat(queued) ?? [queued]);
    return queued;
  });
}

/** The unsent steps of its author that name the record which a step makes, or one that those make. They can't go without it. */
export function builtOn(step: Step, steps: readonly Step[]): Step[] {
  const made = new Set([step.madeId]);
  return steps.filter((later) => {
    const isOwn = later !== step && later.state !== 'sent' && later.facts.authorId === step.facts.authorId;
    const isBuiltOn = isOwn && later.names.some((id) => made.has(id));
    if (isBuiltOn) made.add(later.madeId);
    return isBuiltOn;
  });
}

export function canGo({ step, heldBy }: Queued): boolean {
  return step.state === 'waiting' && !heldBy;
}

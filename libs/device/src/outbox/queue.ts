import type { Queued, Step } from './step';

/** Works out which steps depend on which, and so which of them a refusal holds back. */
export function queueOf(steps: readonly Step[], isPresent: (authorId: string) => boolean): Queued[] {
  const makers = new Map<string, Queued>();
  const lastToChange = new Map<string, Queued>();

  return steps.map((step) => {
    if (step.state === 'sent') return { step, after: [] };
    const earlier = new Set([
      ...step.names.map((id) => makers.get(id)),
      ...step.concerns.map((key) => lastToChange.get(key)),
    ]);
    const needed = [...earlier].filter((each) => each !== undefined);
    const blocker = needed.find((each) => each.step.state === 'refused' || each.heldBy)?.step;
    const heldBy =
      step.state === 'refused' ? undefined : isPresent(step.facts.authorId) ? blocker : ('author' as const);

    const queued = { step, after: needed.map((each) => each.step), heldBy };
    makers.set(step.madeId, queued);
    for (const key of step.concerns) lastToChange.set(key, queued);
    return queued;
  });
}

export function canGo({ step, heldBy }: Queued): boolean {
  return step.state === 'waiting' && !heldBy;
}

import { type Drill, type DrillDraft, drills, pages, printedDay } from '@fairlead/contracts';
import { drillLifecycle } from '@fairlead/rules';
import { NotKept } from '../copy/copy-view';
import { keptCrew } from '../kept/crew.kept';
import { keptDrillKinds, keptDrills } from '../kept/safety.kept';
import { aboard, mergesOn, timeOf } from './safety-places';
import { type StepContext, stepOf } from './step-definition';

function about(done: string): Record<'title' | 'page', (output: Drill) => string> {
  return {
    title: ({ kindName, heldOn }) => `${done}: ${kindName}, ${printedDay(heldOn)}`,
    page: ({ id }) => pages.drill(id),
  };
}

function held(
  { kind, at, crewIds }: Omit<DrillDraft, 'note'>,
  step: StepContext,
): Pick<Drill, 'kind' | 'kindName' | 'at' | 'heldOn' | 'crewIds' | 'crew' | 'crewCodes'> {
  const ofKind = step.rows(keptDrillKinds).find(({ code }) => code.toLowerCase() === kind.toLowerCase());
  if (!ofKind) throw new NotKept();
  const crew = crewIds.map((id) => step.get(keptCrew, id));
  const time = timeOf(at, step);
  return {
    kind: ofKind.code,
    kindName: ofKind.name,
    at: time,
    heldOn: step.dayOf(time),
    crewIds,
    crew: crew.map(({ id, name }) => ({ id, name })),
    crewCodes: crew.map(({ code }) => code),
  };
}

function drillTo(verb: 'edit' | 'withdraw', id: string, step: StepContext): Drill {
  const drill = step.get(keptDrills, id);
  drillLifecycle.assertCan(verb, drill);
  return drill;
}

function putDrill(drill: Drill, step: StepContext): Drill {
  return step.put(keptDrills, { ...drill, actions: drillLifecycle.actionsFor(drill, step.profile) });
}

export const record = stepOf(drills.create, {
  ...about('Recorded'),
  apply: ({ vesselId, note = null, ...draft }, step) =>
    putDrill(
      {
        ...step.newRecord,
        ...aboard(vesselId, step),
        ...held(draft, step),
        number: 'New drill',
        note,
        recordedBy: step.doing.by,
        status: 'held',
        withdrawn: false,
        reason: null,
      },
      step,
    ),
});

export const update = stepOf(drills.update, {
  ...about('Corrected'),
  merges: mergesOn<Drill>(drills.get, ['kind', 'at', 'crewIds', 'note']),
  apply({ id, ...changes }, step) {
    const drill = step.changed(drillTo('edit', id, step), changes);
    return putDrill({ ...drill, ...held(drill, step) }, step);
  },
});

export const withdraw = stepOf(drills.withdraw, {
  ...about('Withdrew'),
  apply: ({ id, reason }, step) =>
    putDrill(step.changed(drillTo('withdraw', id, step), { status: 'withdrawn', withdrawn: true, reason }), step),
});

import { Button, Stack } from '@chakra-ui/react';
import { assignments, type Drill, drillKinds, drills, pages, type Person } from '@fairlead/contracts';
import {
  type Choice,
  FieldRow,
  Form,
  FormButtons,
  FormPage,
  MomentField,
  NoteField,
  notify,
  type Option,
  SelectField,
  textsOf,
  TickListField,
  useCompanyClock,
  useMay,
  useOperationForm,
  useReadAll,
  useToday,
} from '@fairlead/web-kit';
import { type ReactElement, useEffect } from 'react';
import { useFormContext, useWatch } from 'react-hook-form';
import { BY_NAME, VesselField } from '../../../../shared/marine/pickers';
import { safetyLists } from '../../../../shared/safety/safety-parts';
import { useGoBack, useSearchValue, WithVesselFromAddress } from '../../form-start';

/** Those aboard on the drill's day, and any who are ticked already. */
function TakingPartField({ vesselId, ticked = [] }: { vesselId?: string; ticked?: Person[] }): ReactElement {
  const { setValue } = useFormContext();
  const [at, crewIds] = useWatch({ name: ['at', 'crewIds'] }) as [string, string[]];
  const [today, clock] = [useToday(), useCompanyClock()];
  const day = at ? clock.dayOf(at) : today;
  const seesCrew = useMay()('crew.read');
  const trips = useReadAll(assignments.list, vesselId && seesCrew ? { vesselId, from: day, to: day } : undefined)
    .currentData?.items;
  const aboard = (trips ?? [])
    .filter(({ status }) => status !== 'cancelled')
    .map(({ crewId, crewName, rankName }) => ({ value: crewId, label: crewName, detail: rankName }));
  const all: Option[] = [...ticked.map(({ id, name }) => ({ value: id, label: name })), ...aboard];
  const options = [...new Map(all.map((option) => [option.value, option])).values()].sort((a, b) =>
    a.label.localeCompare(b.label),
  );

  // Someone who was ticked for another vessel or day would otherwise be counted unseen.
  const shown = crewIds.filter((id) => options.some(({ value }) => value === id));
  const hasStrays = trips !== undefined && shown.length < crewIds.length;
  useEffect(() => {
    if (hasStrays) setValue('crewIds', shown);
  });

  return (
    <Stack gap="2" align="start">
      <TickListField
        name="crewIds"
        label="Who took part"
        hint={trips && options.length === 0 ? 'Nobody is assigned to her on that day.' : 'It counts only for them.'}
        options={options}
      />
      {options.length > 1 && (
        <Button
          variant="outline"
          size="xs"
          onClick={() =>
            setValue(
              'crewIds',
              options.map(({ value }) => value),
              { shouldDirty: true },
            )
          }
        >
          Tick all
        </Button>
      )}
    </Stack>
  );
}

function DrillFields({ drill }: { drill?: Drill }): ReactElement {
  const kinds =
    useReadAll(drillKinds.list, BY_NAME).data?.items.filter(({ active, code }) => active || code === drill?.kind) ?? [];
  const vessel = useWatch({ name: 'vesselId' }) as Choice | null | undefined;
  return (
    <>
      <FieldRow>
        {!drill && <VesselField />}
        {kinds.length > 0 && (
          <SelectField
            name="kind"
            label="Kind"
            options={kinds.map(({ code, name }) => ({ value: code, label: name }))}
          />
        )}
        <MomentField name="at" label="Held at" hint="Now, when empty." />
      </FieldRow>
      <TakingPartField vesselId={drill?.vesselId ?? vessel?.id} ticked={drill?.crew} />
      <NoteField name="note" label="What was practised, and how it went" />
    </>
  );
}

function NewForm({ vessel }: { vessel: Choice | null }): ReactElement {
  const [goBack, kind] = [useGoBack(), useSearchValue()('kind') || 'fire'];
  const form = useOperationForm({
    operation: drills.create,
    posts: { page: pages.drill, change: drills.update },
    draftName: `drill.${kind}`,
    values: { vesselId: vessel, kind, at: '', crewIds: [] as string[], note: '' },
    onDone({ id, kindName }) {
      notify(`${kindName} recorded`);
      goBack(pages.drill(id));
    },
  });
  return (
    <Form form={form}>
      <DrillFields />
      <FormButtons wide submit="Record the drill" />
    </Form>
  );
}

export function NewDrillPage(): ReactElement {
  return (
    <FormPage title="Record a drill" back={{ to: safetyLists.drills, label: 'Drills' }}>
      <WithVesselFromAddress>{(vessel) => <NewForm vessel={vessel} />}</WithVesselFromAddress>
    </FormPage>
  );
}

export function EditDrillForm({ drill, onDone }: { drill: Drill; onDone: () => void }): ReactElement {
  const form = useOperationForm({
    operation: drills.update,
    record: drill,
    draftName: `drill.edit.${drill.id}`,
    values: { ...textsOf(drill, ['kind', 'at', 'note']), crewIds: drill.crewIds },
    onDone,
  });
  return (
    <Form form={form}>
      <DrillFields drill={drill} />
      <FormButtons submit="Save" />
    </Form>
  );
}

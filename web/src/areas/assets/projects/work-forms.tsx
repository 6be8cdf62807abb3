import { type Project, type ProjectCandidate, projects, workOrders } from '@fairlead/contracts';
import {
  Callout,
  DecimalField,
  FieldRow,
  Form,
  formatDay,
  FormButtons,
  Loaded,
  NoRows,
  NoteField,
  PickerField,
  type PickerSource,
  TextField,
  TickListField,
  useOperationForm,
  useRead,
} from '@fairlead/web-kit';
import { type ReactElement, useMemo } from 'react';
import { useWatch } from 'react-hook-form';
import { assetSource } from '../../../shared/assets/pickers';

interface WorkFormProps {
  project: Project;
  onDone: () => void;
}

const GROUPS: Record<ProjectCandidate['source'], string> = {
  deferred: 'Deferred work',
  open: 'Other open work',
  survey: 'Surveys and inspections that fall due',
  scheduled: 'Scheduled work that falls due',
};

function PartField({ project: { assetId, assetName } }: { project: Project }): ReactElement {
  const source = useMemo(
    (): PickerSource => ({ ...assetSource, filters: { active: true, withinId: assetId } }),
    [assetId],
  );
  return <PickerField name="assetId" label="On" placeholder={assetName} source={source} />;
}

function DueWorkForm({
  project,
  candidates,
  onDone,
}: WorkFormProps & { candidates: ProjectCandidate[] }): ReactElement {
  const of = (...sources: ProjectCandidate['source'][]): ProjectCandidate[] =>
    candidates.filter(({ source }) => sources.includes(source));
  const form = useOperationForm({
    operation: projects.addWork,
    values: {
      id: project.id,
      deferred: of('deferred').map(({ id }) => id),
      open: [] as string[],
      survey: [] as string[],
      scheduled: [] as string[],
    },
    toInput: ({ id, deferred, open, survey, scheduled }) => ({
      id,
      workOrderIds: [...deferred, ...open],
      scheduleIds: scheduled,
      items: of('survey')
        .filter((each) => survey.includes(each.id))
        .map(({ title, assetId, dueOn }) => ({
          title,
          assetId,
          survey: true,
          description: dueOn && `Due by ${formatDay(dueOn)}.`,
        })),
    }),
    onDone,
  });
  return (
    <Form form={form} guarded={false}>
      {Object.entries(GROUPS).map(([source, label]) => {
        const options = of(source as ProjectCandidate['source']).map(({ id, title, assetName, dueOn }) => ({
          value: id,
          label: title,
          detail: dueOn ? `${assetName}, due ${formatDay(dueOn)}` : assetName,
        }));
        return options.length > 0 && <TickListField key={source} name={source} label={label} options={options} />;
      })}
      <FormButtons submit="Add to the specification" />
    </Form>
  );
}

export function DueWork(props: WorkFormProps): ReactElement {
  return (
    <Loaded query={useRead(projects.candidates, { id: props.project.id })}>
      {({ items, more }) => (
        <>
          {more && <Callout status="info">These are the first {items.length}. More come up as you add them.</Callout>}
          {items.length > 0 ? (
            <DueWorkForm {...props} candidates={items} />
          ) : (
            <NoRows>No other work is open, or falls due around these days.</NoRows>
          )}
        </>
      )}
    </Loaded>
  );
}

export function NewItemForm({ project, onDone }: WorkFormProps): ReactElement {
  const form = useOperationForm({
    operation: projects.addWork,
    values: { id: project.id, title: '', assetId: null, description: '' },
    toInput: ({ id, ...item }) => ({ id, items: [item] }),
    fieldOf: (path) => path.replace('items.0.', ''),
    onDone,
  });
  return (
    <Form form={form} guarded={false}>
      <TextField name="title" label="What is to be done" />
      <PartField project={project} />
      <NoteField name="description" label="Details" hint="Yards see these." />
      <FormButtons submit="Add item" />
    </Form>
  );
}

export function VariationForm({ project, onDone }: WorkFormProps): ReactElement {
  const { id, assetId } = project;
  const openWork = useMemo(
    (): PickerSource<typeof workOrders.list> => ({
      list: workOrders.list,
      filters: { withinId: assetId, unfinished: true },
      toChoice: (order) => ({ id: order.id, label: order.number, detail: order.title }),
    }),
    [assetId],
  );
  const form = useOperationForm({
    operation: projects.askVariation,
    values: { id, title: '', amount: '', workOrderId: null, assetId: null, description: '' },
    onDone,
  });
  const hasWork = Boolean(useWatch({ control: form.fields.control, name: 'workOrderId' }));
  return (
    <Form form={form} guarded={false}>
      <TextField name="title" label="Extra work" />
      <FieldRow>
        <DecimalField name="amount" label="Extra cost" hint="Its approval adds this to the budget." />
        <PickerField name="workOrderId" label="Work order" placeholder="A new one" source={openWork} />
      </FieldRow>
      {!hasWork && <PartField project={project} />}
      <NoteField name="description" label="What was found" />
      <FormButtons submit="Ask for approval" />
    </Form>
  );
}

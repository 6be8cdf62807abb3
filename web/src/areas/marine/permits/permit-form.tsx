import {
  inWords,
  pages,
  type Permit,
  PermitKind,
  permits,
  permitTypes,
  type WorkOrderRow,
  workOrders,
} from '@fairlead/contracts';
import {
  type Choice,
  FieldRow,
  Form,
  FormButtons,
  FormPage,
  Loaded,
  MomentField,
  named,
  NoteField,
  PickerField,
  type PickerSource,
  SelectField,
  TextField,
  textsOf,
  TickField,
  useMay,
  useOperationForm,
  useRead,
  wordOptions,
} from '@fairlead/web-kit';
import type { ReactElement } from 'react';
import { useWatch } from 'react-hook-form';
import { useNavigate } from 'react-router';
import { PERMITS_PATH } from '../../../shared/marine/permit-parts';
import { VesselField } from '../../../shared/marine/pickers';
import { useSearchValue, WithVesselFromAddress } from '../form-start';

const TYPED = ['title', 'location', 'startsAt', 'endsAt', 'attendant', 'precautions'] as const;

function orderChoice({ id, number, title, assetName }: WorkOrderRow): Choice {
  return { id, label: `${number} ${title}`, detail: assetName };
}

const openOrders: PickerSource = { list: workOrders.list, filters: { unfinished: true }, toChoice: orderChoice };

function PermitFields(): ReactElement {
  const kind = useWatch<{ kind: PermitKind }, 'kind'>({ name: 'kind' });
  const type = useRead(permitTypes.list, {}).data?.items.find((each) => each.kind === kind);
  return (
    <>
      <TextField name="title" label="Work" />
      <FieldRow>
        <TextField name="location" label="Location" />
        {kind === 'enclosed-entry' && <TextField name="attendant" label="Attendant" hint="Who stands by outside." />}
      </FieldRow>
      <FieldRow>
        <MomentField name="startsAt" label="From" hint="Now, when empty." />
        <MomentField
          name="endsAt"
          label="Until"
          hint={type && `${inWords(kind)} lasts ${type.longestHours} hours at most.`}
        />
      </FieldRow>
      {useMay()('work-order.read') && (
        <PickerField name="workOrderId" label="Work order" placeholder="None" source={openOrders} />
      )}
      <NoteField name="precautions" label="Further precautions" />
      {!type?.needsRiskAssessment && <TickField name="needsRiskAssessment" label="The work needs a risk assessment" />}
    </>
  );
}

function NewForm({ vessel, order }: { vessel: Choice | null; order?: WorkOrderRow }): ReactElement {
  const navigate = useNavigate();
  const form = useOperationForm({
    operation: permits.create,
    posts: { page: pages.permit, change: permits.update },
    draftName: `permit.${order?.id ?? 'new'}`,
    values: {
      ...textsOf<Permit>(undefined, TYPED),
      vesselId: vessel,
      kind: 'enclosed-entry',
      needsRiskAssessment: false,
      title: order?.title ?? '',
      workOrderId: order ? orderChoice(order) : null,
    },
    // The attendant's field is gone for any other kind, and what was typed in it goes with it.
    toInput: (values) => (values.kind === 'enclosed-entry' ? values : { ...values, attendant: '' }),
    onDone: ({ id }) => navigate(pages.permit(id), { replace: true }),
  });
  return (
    <Form form={form}>
      <FieldRow>
        <VesselField />
        <SelectField name="kind" label="Kind" options={wordOptions(PermitKind.options)} />
      </FieldRow>
      <PermitFields />
      <FormButtons submit="Draft the permit" />
    </Form>
  );
}

export function NewPermitPage(): ReactElement {
  const id = useSearchValue()('workOrderId');
  const order = useRead(workOrders.get, id ? { id } : undefined);
  return (
    <FormPage title="New permit" back={{ to: PERMITS_PATH, label: 'Permits to work' }}>
      <WithVesselFromAddress>
        {(vessel) =>
          id ? (
            <Loaded query={order}>{(linked) => <NewForm vessel={vessel} order={linked} />}</Loaded>
          ) : (
            <NewForm vessel={vessel} />
          )
        }
      </WithVesselFromAddress>
    </FormPage>
  );
}

export function EditPermitForm({ permit, onDone }: { permit: Permit; onDone: () => void }): ReactElement {
  const form = useOperationForm({
    operation: permits.update,
    record: permit,
    values: {
      ...textsOf(permit, [...TYPED, 'kind']),
      needsRiskAssessment: permit.needsRiskAssessment,
      workOrderId: named(permit.workOrderId, permit.workOrderNumber),
    },
    onDone,
  });
  return (
    <Form form={form}>
      <PermitFields />
      <FormButtons submit="Save" />
    </Form>
  );
}

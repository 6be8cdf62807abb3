import { Stack } from '@chakra-ui/react';
import { pages, WorkKind, type WorkOrder, workOrders } from '@fairlead/contracts';
import {
  type Choice,
  FieldRow,
  Form,
  FormButtons,
  Loaded,
  named,
  Page,
  Panel,
  SelectField,
  TextField,
  useOperationForm,
  useRead,
  useRecordId,
  wordOptions,
} from '@fairlead/web-kit';
import type { ReactElement } from 'react';
import { useNavigate } from 'react-router';
import { AssetField } from '../../../shared/assets/pickers';
import { ProjectField } from '../../../shared/assets/project-field';
import { ApprovalReasonField, WithAssetFromAddress } from '../form-parts';
import { JobFields, JobLines, jobRows, jobValues, withFilledLines } from '../schedules/job-fields';

function WorkOrderForm({ order, asset }: { order?: WorkOrder; asset?: Choice | null }): ReactElement {
  const navigate = useNavigate();
  const form = useOperationForm({
    operation: order ? workOrders.update : workOrders.create,
    posts: order ? undefined : { page: pages.workOrder, change: workOrders.update },
    record: order,
    values: {
      ...jobValues(order),
      assetId: asset ?? named(order?.assetId, order?.assetName),
      projectId: named(order?.projectId, order?.projectNumber),
      kind: order?.kind ?? 'corrective',
      dueOn: order?.dueOn ?? '',
      plannedOn: order?.plannedOn ?? '',
      reason: '',
    },
    rows: order && jobRows,
    toInput: withFilledLines,
    draftName: order ? undefined : `new work order ${asset?.id ?? ''}`,
    onDone: ({ id }) => navigate(pages.workOrder(id)),
  });

  return (
    <Form form={form}>
      <Panel>
        <Stack gap="4">
          <FieldRow>
            {!order && <AssetField name="assetId" label="Asset" />}
            <TextField name="title" label="Title" />
          </FieldRow>
          <FieldRow>
            {!order?.scheduleId && (
              <>
                <SelectField name="kind" label="Kind" options={wordOptions(WorkKind.options)} />
                <TextField
                  name="dueOn"
                  type="date"
                  label="Due on"
                  hint="For a defect, it follows from the priority if left empty."
                />
              </>
            )}
            <TextField name="plannedOn" type="date" label="Planned for" />
            <ProjectField current />
          </FieldRow>
          <JobFields />
        </Stack>
      </Panel>
      <JobLines />
      <ApprovalReasonField form={form} />
      <FormButtons submit={order ? 'Save' : 'Raise work order'} />
    </Form>
  );
}

export function NewWorkOrderPage(): ReactElement {
  return (
    <Page title="New work order" back={{ to: pages.workOrders, label: 'Work orders' }}>
      <WithAssetFromAddress>{(asset) => <WorkOrderForm asset={asset} />}</WithAssetFromAddress>
    </Page>
  );
}

export function EditWorkOrderPage(): ReactElement {
  const id = useRecordId();
  const query = useRead(workOrders.get, { id });
  const order = query.currentData;
  return (
    <Page
      title="Edit work order"
      summary={order?.assetName}
      back={{ to: pages.workOrder(id), label: order?.number ?? 'Work order' }}
    >
      <Loaded query={query}>{(loaded) => <WorkOrderForm order={loaded} />}</Loaded>
    </Page>
  );
}

import { Box, Flex, Stack } from '@chakra-ui/react';
import { pages, Priority, type WorkOrder, workOrders } from '@fairlead/contracts';
import {
  Callout,
  type Choice,
  Form,
  formatDay,
  FormButtons,
  LinkButton,
  NoteField,
  Page,
  Panel,
  SelectField,
  TextField,
  useIsUnsent,
  useOperationForm,
  useRead,
  wordOptions,
} from '@fairlead/web-kit';
import { type ReactElement, useState } from 'react';
import { AssetField } from '../../../shared/assets/pickers';
import { Photos } from '../../../shared/records/photos';
import { WithAssetFromAddress } from '../form-parts';

function DefectForm({ asset, onDone }: { asset: Choice | null; onDone: (order: WorkOrder) => void }): ReactElement {
  const form = useOperationForm({
    operation: workOrders.reportDefect,
    posts: { page: pages.workOrder, change: workOrders.update },
    values: { assetId: asset, title: '', description: '', priority: 'normal' },
    draftName: `defect ${asset?.id ?? ''}`,
    onDone,
  });
  return (
    <Form form={form}>
      <AssetField name="assetId" label="Asset" placeholder="Code, name or serial" />
      <TextField name="title" label="What is wrong" />
      <NoteField name="description" label="Details" hint="What you saw or heard, and since when. Photos come next." />
      <SelectField name="priority" label="Priority" options={wordOptions(Priority.options)} />
      <FormButtons wide submit="Report defect" />
    </Form>
  );
}

/** The report goes first, so that a photo that fails on a slow link loses nothing. */
function Reported({ order }: { order: WorkOrder }): ReactElement {
  const { id, number, dueOn, critical, priority } = useRead(workOrders.get, { id: order.id }).currentData ?? order;
  return (
    <Stack gap="4">
      <Callout status="success">
        {useIsUnsent(id)
          ? 'It is stored on this device, to be sent when there is a link'
          : `It is reported as ${number}`}
        {dueOn && `, and is due on ${formatDay(dueOn)}`}.
      </Callout>
      {critical && priority === 'urgent' && (
        <Callout status="warning">It is on critical equipment, and a stop until it is mended or deferred.</Callout>
      )}
      <Photos recordId={id} prompt="Add a photo of the defect." />
      <Flex justify="end">
        <LinkButton to={pages.workOrder(id)}>Done</LinkButton>
      </Flex>
    </Stack>
  );
}

export function DefectPage(): ReactElement {
  const [reported, setReported] = useState<WorkOrder>();
  return (
    <Page title="Report a defect" back={{ to: pages.workOrders, label: 'Work orders' }}>
      <Box maxW="xl">
        <Panel>
          {reported ? (
            <Reported order={reported} />
          ) : (
            <WithAssetFromAddress>{(asset) => <DefectForm asset={asset} onDone={setReported} />}</WithAssetFromAddress>
          )}
        </Panel>
      </Box>
    </Page>
  );
}

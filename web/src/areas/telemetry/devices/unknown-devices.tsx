import { Button, HStack, Text } from '@chakra-ui/react';
import { pages, type UnknownDevice, unknownDevices } from '@fairlead/contracts';
import {
  type Column,
  DialogButton,
  FieldRow,
  Form,
  formatQuantity,
  FormButtons,
  NameAndCode,
  notify,
  Panel,
  RecordLink,
  RowsTable,
  TextField,
  useOperationForm,
  useReadAll,
  VerbButton,
} from '@fairlead/web-kit';
import { type ReactElement, type ReactNode, useState } from 'react';
import { useWatch } from 'react-hook-form';
import { AssetField } from '../../../shared/assets/pickers';
import { DeviceField } from '../../../shared/telemetry/device-field';
import { Ago } from '../../../shared/telemetry/telemetry-parts';

const columns: Column<UnknownDevice>[] = [
  { header: 'Name', cell: ({ name, ignored }) => <NameAndCode name={name} code={ignored && 'Ignored'} /> },
  {
    header: 'Heard through',
    from: 'md',
    cell: ({ gatewayId, gatewayName }) =>
      gatewayId ? (
        <RecordLink to={pages.device(gatewayId)} quiet>
          {gatewayName}
        </RecordLink>
      ) : (
        'The bridge'
      ),
  },
  { header: 'Last heard', from: 'md', cell: ({ lastHeardAt }) => <Ago at={lastHeardAt} /> },
  { header: 'Held readings', align: 'end', from: 'sm', cell: ({ heldCount }) => formatQuantity(heldCount) },
  { header: 'Decision', align: 'end', cell: (unknown) => <Decision unknown={unknown} /> },
];

/** Shown only while a gateway or the bridge speaks for a device that we don't have. */
export function UnknownDevices(): ReactNode {
  const [withIgnored, setWithIgnored] = useState(false);
  const { data } = useReadAll(unknownDevices.list, {});
  if (!data?.items.length) return null;

  const rows = data.items.filter(({ ignored }) => withIgnored || !ignored);
  return (
    <Panel
      flush
      title={rows.length > 0 ? 'Waiting for approval' : 'Nothing waits for approval'}
      action={
        data.items.some(({ ignored }) => ignored) && (
          <Button variant="ghost" size="xs" onClick={() => setWithIgnored(!withIgnored)}>
            {withIgnored ? 'Hide ignored' : 'Show ignored'}
          </Button>
        )
      }
    >
      {rows.length > 0 && <RowsTable label="Unknown devices" rows={rows} columns={columns} maxHeight="64" />}
    </Panel>
  );
}

function Decision({ unknown }: { unknown: UnknownDevice }): ReactElement {
  const { name, actions } = unknown;
  return (
    <HStack justify="end" my="-1" css={{ '& > button': { h: '8', textStyle: 'xs' } }}>
      {actions.includes('ignore') && (
        <VerbButton
          operation={unknownDevices.ignore}
          record={unknown}
          variant="ghost"
          label="Ignore"
          done={`${name} is ignored`}
          confirm={{
            title: `Ignore ${name}?`,
            consequence: 'Its held readings are discarded, as are any more that come until you approve it.',
          }}
        />
      )}
      <DialogButton label="Approve" title={`Approve ${name}`} offered={actions.includes('approve')}>
        {(close) => <ApprovalForm unknown={unknown} onDone={close} />}
      </DialogButton>
    </HStack>
  );
}

function NewDeviceFields(): ReactNode {
  if (useWatch({ name: 'deviceId' })) return null;
  return (
    <>
      <FieldRow>
        <TextField name="code" label="Code" autoFocus />
        <TextField name="name" label="Name" />
      </FieldRow>
      <AssetField name="assetId" label="Mounted on" />
    </>
  );
}

function ApprovalForm({ unknown, onDone }: { unknown: UnknownDevice; onDone: () => void }): ReactElement {
  const form = useOperationForm({
    operation: unknownDevices.approve,
    values: { id: unknown.id, code: unknown.name.slice(0, 40), name: unknown.name, assetId: null, deviceId: null },
    onDone: ({ name }) => {
      notify(`${name} is approved`);
      onDone();
    },
  });
  return (
    <Form form={form} guarded={false}>
      <Text color="fg.muted">It becomes a device, and gets the readings that were held for it.</Text>
      <NewDeviceFields />
      <DeviceField name="deviceId" label="Or it is this device" placeholder="A new one" />
      <FormButtons submit="Approve" />
    </Form>
  );
}

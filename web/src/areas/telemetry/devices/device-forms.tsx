import { type Device, devices, type DeviceWithToken, type KeyRow, pages } from '@fairlead/contracts';
import {
  DecimalField,
  FieldRow,
  Form,
  FormButtons,
  MomentField,
  named,
  notify,
  TextField,
  useOperationForm,
} from '@fairlead/web-kit';
import type { ReactElement } from 'react';
import { useWatch } from 'react-hook-form';
import { AssetField } from '../../../shared/assets/pickers';
import { MasterField } from '../../../shared/masters/master-field';
import { divisionKind } from '../../../shared/masters/master-kinds';
import { DeviceField } from '../../../shared/telemetry/device-field';

interface DeviceFormProps {
  device: Device;
  onDone: () => void;
}

function notifyAndClose(notice: string, onDone: () => void): () => void {
  return () => {
    notify(notice);
    onDone();
  };
}

function Names(): ReactElement {
  return (
    <FieldRow>
      <TextField name="code" label="Code" hint="Short and unique." autoFocus />
      <TextField name="name" label="Name" />
    </FieldRow>
  );
}

function DivisionField(): ReactElement {
  return <MasterField kind={divisionKind} name="divisionId" label="Division" hint="While it is on no asset." />;
}

function MountingTimeOrDivision(): ReactElement {
  if (!useWatch({ name: 'assetId' })) return <DivisionField />;
  return <MomentField name="mountedFrom" label="Since" hint="Empty if it was never elsewhere." />;
}

export function NewDeviceForm({ onDone }: { onDone: (device: DeviceWithToken) => void }): ReactElement {
  const form = useOperationForm({
    operation: devices.create,
    posts: { page: pages.device },
    values: { code: '', name: '', assetId: null, divisionId: null, mountedFrom: '', token: '' },

    onDone,
  });
  return (
    <Form form={form}>
      <Names />
      <FieldRow>
        <AssetField name="assetId" label="Mounted on" />
        <MountingTimeOrDivision />
      </FieldRow>
      <TextField
        name="token"
        label="Token"
        placeholder="A new one is made"
        hint="Enter one only if the device is set up with a token already, as for ThingsBoard."
      />
      <FormButtons submit="Add device" />
    </Form>
  );
}

export function EditDeviceForm({ device, onDone }: DeviceFormProps): ReactElement {
  const form = useOperationForm({
    operation: devices.update,
    record: device,
    values: {
      code: device.code,
      name: device.name,
      divisionId: named(device.divisionId, device.divisionName),
      gatewayId: named(device.gatewayId, device.gatewayName),
      alias: device.alias ?? '',
      ownVessel: device.ownVessel ?? '',
    },
    onDone: notifyAndClose(`${device.name} saved`, onDone),
  });
  return (
    <Form form={form}>
      <Names />
      {!device.assetId && <DivisionField />}
      <FieldRow>
        <DeviceField name="gatewayId" label="Gateway" hint="A device that may send for this one." />
        <TextField name="alias" label="Name at the gateway" />
      </FieldRow>
      <TextField
        name="ownVessel"
        label="Own vessel"
        hint="For Signal K: its MMSI or context. Deltas about other vessels are passed over."
      />
      <FormButtons submit="Save" />
    </Form>
  );
}

export function MountForm({ device, onDone }: DeviceFormProps): ReactElement {
  const form = useOperationForm({
    operation: devices.mount,
    record: device,
    values: { assetId: null, from: '' },

    onDone: notifyAndClose('The move is recorded', onDone),
  });
  return (
    <Form form={form}>
      <AssetField name="assetId" label="Mounted on" hint="Empty if it was taken off." />
      <MomentField
        name="from"
        label="Since"
        hint="Now, if empty. Readings measured from then on are this asset's, even those stored already."
      />
      <FormButtons submit="Record the move" />
    </Form>
  );
}

export function KeyForm({ device, shown, onDone }: DeviceFormProps & { shown: KeyRow }): ReactElement {
  const { key, label, unit, scale, offset } = shown;
  const form = useOperationForm({
    operation: devices.describeKey,
    edits: true,
    record: device,
    values: { key, label, unit, scale, offset },
    toInput: (values) => ({
      ...values,
      label: values.label || ' ',
      unit: values.unit || ' ',
      scale: values.scale || '1',
      offset: values.offset || '0',
    }),
    onDone: notifyAndClose(`${key} saved`, onDone),
  });
  return (
    <Form form={form}>
      <FieldRow>
        <TextField name="label" label="Label" autoFocus />
        <TextField name="unit" label="Unit" />
      </FieldRow>
      <FieldRow>
        <DecimalField name="scale" label="Scale" hint="Every value, past ones too, is multiplied by this." />
        <DecimalField
          name="offset"
          label="Offset"
          signed
          hint="Then this is added. Alarms and meters use the result."
        />
      </FieldRow>
      <FormButtons submit="Save" />
    </Form>
  );
}

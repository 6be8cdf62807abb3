import { assets, type Meter, meters, pages } from '@fairlead/contracts';
import {
  DecimalField,
  FieldRow,
  Form,
  FormButtons,
  named,
  notify,
  PickerField,
  type PickerSource,
  TextField,
  TickField,
  useMay,
  useOperationForm,
  useRead,
  wholeNumber,
} from '@fairlead/web-kit';
import { type ReactElement, useMemo } from 'react';
import { DeviceField } from '../../../shared/telemetry/device-field';

interface MeterFormProps {
  assetId: string;
  meter?: Meter;
  deviceName?: string;
  onDone: () => void;
}

export function MeterForm({ assetId, meter, deviceName, onDone }: MeterFormProps): ReactElement {
  const parentId = useRead(assets.get, { id: assetId }).currentData?.parentId;
  const parentsMeters = useMemo(
    (): PickerSource<typeof meters.list> => ({
      list: meters.list,
      filters: { assetId: parentId ?? undefined, active: true },
      toChoice: ({ id, name, assetName }) => ({ id, label: name, detail: assetName }),
    }),
    [parentId],
  );
  const form = useOperationForm({
    operation: meter ? meters.update : meters.create,
    posts: meter ? undefined : { page: pages.meter, change: meters.update },
    record: meter,
    values: {
      assetId,
      name: meter?.name ?? 'Running hours',
      unit: meter?.unit ?? 'h',
      digits: String(meter?.digits ?? ''),
      usedBefore: '',
      followsMeterId: named(meter?.followsMeterId, meter?.followsMeterName),
      deviceId: named(meter?.deviceId, deviceName ?? 'Its device'),
      key: meter?.key ?? '',
      active: meter?.active ?? true,
    },
    // A component on the shelf follows nothing for now, and takes up its next parent's meter if it is left so.
    toInput: ({ followsMeterId, ...values }) => ({
      ...values,
      ...((followsMeterId ?? meter?.followsMeterId) && { followsMeterId }),
      digits: wholeNumber(values.digits),
    }),
    onDone: ({ name }) => {
      notify(`${name} ${meter ? 'saved' : 'added'}`);
      onDone();
    },
  });

  return (
    <Form form={form}>
      <TextField name="name" label="Name" autoFocus />
      <FieldRow>
        <TextField name="unit" label="Unit" hint="Such as h, km or starts." />
        <DecimalField name="digits" label="Digits on the meter" hint="So that a rollover is recognised." />
      </FieldRow>
      {parentId && (
        <PickerField
          name="followsMeterId"
          label="Follows"
          source={parentsMeters}
          placeholder="Nothing: it is read by itself"
          hint="It then gains whatever that meter gains."
        />
      )}
      {!meter && (
        <DecimalField
          name="usedBefore"
          label="Run before"
          hint="What it had run before this meter, or before it was fitted here."
        />
      )}
      {useMay()('telemetry.read') && (
        <FieldRow>
          <DeviceField name="deviceId" label="Fed by device" placeholder="None: it is read by hand" />
          <TextField name="key" label="The device's key" placeholder="engineHours" />
        </FieldRow>
      )}
      {meter && <TickField name="active" label="In use" />}
      <FormButtons submit={meter ? 'Save' : 'Add meter'} />
    </Form>
  );
}

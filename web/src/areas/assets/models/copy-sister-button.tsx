import { Text } from '@chakra-ui/react';
import { type Asset, assets, spares } from '@fairlead/contracts';
import {
  DialogButton,
  Form,
  FormButtons,
  notify,
  PickerField,
  type PickerSource,
  useMay,
  useOperationForm,
} from '@fairlead/web-kit';
import { type ReactElement, useMemo } from 'react';
import { assetChoice } from '../../../shared/assets/pickers';

function CopyForm({ asset: { id, kind }, onDone }: { asset: Asset; onDone: () => void }): ReactElement {
  const source = useMemo(
    (): PickerSource => ({ list: assets.list, filters: { active: true, kind }, toChoice: assetChoice }),
    [kind],
  );
  const form = useOperationForm({
    operation: spares.copySister,
    values: { id, sisterId: null },
    onDone: (copied) => {
      notify(
        'Copied',
        `Assets: ${copied.assets}. Meters: ${copied.meters}. Schedules: ${copied.schedules}. Minimums: ${copied.minimums}.`,
      );
      onDone();
    },
  });
  return (
    <Form form={form} guarded={false}>
      <PickerField name="sisterId" label="Copy from" source={source} />
      <Text color="fg.muted">
        It gets the sister's equipment, meters and schedules{kind === 'vessel' && ', and the minimums of her stores'}.
        What it has already stays as it is. Serial numbers, readings, stock and history are not copied.
      </Text>
      <FormButtons submit="Copy" />
    </Form>
  );
}

export function CopySisterButton({ asset }: { asset: Asset }): ReactElement {
  const offered = useMay()('pm-schedule.write') && asset.actions.includes('edit') && asset.kind !== 'component';
  return (
    <DialogButton
      size="sm"
      variant="ghost"
      label="Copy from a sister"
      title={`Set up ${asset.name} like a sister`}
      offered={offered}
    >
      {(close) => <CopyForm asset={asset} onDone={close} />}
    </DialogButton>
  );
}

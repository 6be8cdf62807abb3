import { Text } from '@chakra-ui/react';
import { type Asset, assets } from '@fairlead/contracts';
import { DialogButton, Form, FormButtons, NoteField, notify, useOperationForm } from '@fairlead/web-kit';
import type { ReactElement } from 'react';

function RetireForm({ asset, onDone }: { asset: Asset; onDone: () => void }): ReactElement {
  const form = useOperationForm({
    operation: assets.retire,
    record: asset,
    values: { reason: '' },
    onDone: ({ active, name }) => {
      if (active) notify('Retiring it is asked for', 'That lifts a stop, so someone else must approve.');
      else notify(`${name} is retired`);
      onDone();
    },
  });
  return (
    <Form form={form} guarded={false}>
      <Text color="fg.muted">All that is under it is retired too, and their schedules end. Their history stays.</Text>
      <NoteField name="reason" label="Reason (optional)" />
      <FormButtons submit="Retire" />
    </Form>
  );
}

export function RetireButton({ asset }: { asset: Asset }): ReactElement {
  return (
    <DialogButton
      size="sm"
      variant="ghost"
      label="Retire"
      title={`Retire ${asset.name}?`}
      offered={asset.actions.includes('retire')}
    >
      {(close) => <RetireForm asset={asset} onDone={close} />}
    </DialogButton>
  );
}

import { HStack, Stack, Text } from '@chakra-ui/react';
import { type Asset, assets, InsuranceKind } from '@fairlead/contracts';
import {
  Callout,
  DialogButton,
  Form,
  FormButtons,
  NoteField,
  notify,
  SelectField,
  useOperationForm,
  VerbButton,
  wordOptions,
} from '@fairlead/web-kit';
import type { ReactElement, ReactNode } from 'react';

const REJECTING = { title: 'Reject the change?', consequence: 'The asset stays as it is.', reasonLabel: 'Reason' };

export function PendingChangeNote({ asset }: { asset: Asset }): ReactNode {
  const { pendingChange: change, actions } = asset;
  if (!change) return null;
  return (
    <Callout status="warning" title={`${change.askedBy.name} asks to ${change.what}`}>
      <Stack gap="2">
        <span>{change.reason}</span>
        <span>That lifts a stop, so nothing changes until someone else approves.</span>
        <HStack colorPalette="sea">
          {actions.includes('approve-change') && (
            <VerbButton
              operation={assets.approveChange}
              record={asset}
              variant="solid"
              label="Approve change"
              done="The change is made"
            />
          )}
          {actions.includes('reject-change') && (
            <VerbButton
              operation={assets.rejectChange}
              record={asset}
              label="Reject"
              done="The change is rejected"
              confirm={REJECTING}
            />
          )}
        </HStack>
      </Stack>
    </Callout>
  );
}

function DropCoverForm({ asset, onDone }: { asset: Asset; onDone: () => void }): ReactElement {
  const form = useOperationForm({
    operation: assets.dropCover,
    record: asset,
    values: { kind: '', reason: '' },
    onDone: () => {
      notify('It is asked for', 'The cover is expected until someone else approves.');
      onDone();
    },
  });
  return (
    <Form form={form}>
      <Text color="fg.muted">
        A kind of insurance that it has held is expected of it until two people agree otherwise.
      </Text>
      <SelectField
        name="kind"
        label="Kind"
        options={[{ value: '', label: 'Choose' }, ...wordOptions(InsuranceKind.options)]}
      />
      <NoteField name="reason" label="Reason" />
      <FormButtons submit="Ask for approval" />
    </Form>
  );
}

export function DropCoverButton({ asset }: { asset: Asset }): ReactElement {
  return (
    <DialogButton
      label="Drop a kind"
      title="Cover that is no longer needed"
      offered={asset.actions.includes('drop-cover')}
    >
      {(close) => <DropCoverForm asset={asset} onDone={close} />}
    </DialogButton>
  );
}

import { Text } from '@chakra-ui/react';
import { insurancePolicies, type Policy } from '@fairlead/contracts';
import { DecimalField, DialogButton, FieldRow, Form, FormButtons, useOperationForm } from '@fairlead/web-kit';
import type { ReactElement, ReactNode } from 'react';

export function insuredValueOf({ insuredValues }: Policy, id: string): string | undefined {
  return insuredValues.find(({ assetId }) => assetId === id)?.value;
}

function ValuesForm({ policy, onDone }: { policy: Policy; onDone: () => void }): ReactElement {
  const form = useOperationForm({
    operation: insurancePolicies.update,
    record: policy,
    values: {
      insuredValues: policy.assets.map(({ id }) => ({ assetId: id, value: insuredValueOf(policy, id) ?? '' })),
    },
    toInput: ({ insuredValues }) => ({ insuredValues: insuredValues.filter(({ value }) => value) }),
    onDone,
  });
  return (
    <Form form={form}>
      <Text color="fg.muted">
        The premium is split by these. An asset that is left empty goes by the sum insured of its own hull or property
        policy, or else takes an even share.
      </Text>
      <FieldRow>
        {policy.assets.map(({ id, name }, at) => (
          <DecimalField key={id} name={`insuredValues.${at}.value`} label={name} />
        ))}
      </FieldRow>
      <FormButtons submit="Save values" />
    </Form>
  );
}

export function InsuredValuesButton({ policy }: { policy: Policy }): ReactNode {
  const offered = policy.actions.includes('edit') && policy.assets.length > 1;
  return (
    <DialogButton wide size="sm" label="Insured values" title="Insured values" offered={offered}>
      {(close) => <ValuesForm policy={policy} onDone={close} />}
    </DialogButton>
  );
}

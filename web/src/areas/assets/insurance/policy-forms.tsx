import { type Claim, ClaimStatus, InsuranceKind, insurancePolicies, pages, type Policy } from '@fairlead/contracts';
import {
  type Choice,
  DateField,
  DecimalField,
  FieldRow,
  Form,
  FormButtons,
  MultiPickerField,
  named,
  NoteField,
  notify,
  SelectField,
  TextField,
  textsOf,
  useOperationForm,
  useToday,
  wordOptions,
} from '@fairlead/web-kit';
import type { ReactElement } from 'react';
import { AssetField, assetSource } from '../../../shared/assets/pickers';
import { personChoice } from '../form-parts';

const TYPED = ['number', 'insurer', 'startsOn', 'endsOn', 'sumInsured', 'premium', 'deductible', 'note'] as const;

interface PolicyFormProps {
  policy?: Policy;
  renewing?: boolean;
  /** What a new policy starts by covering. */
  asset?: Choice | null;
  onDone: (saved: Policy) => void;
}

export function PolicyForm({ policy, renewing, asset, onDone }: PolicyFormProps): ReactElement {
  const { create, update, renew } = insurancePolicies;
  const form = useOperationForm({
    operation: renewing ? renew : policy ? update : create,
    posts: policy && !renewing ? undefined : { page: pages.insurancePolicy, change: update },
    record: policy,
    values: {
      ...textsOf(policy, TYPED),
      ...(renewing && { startsOn: '', endsOn: '', note: '' }),
      kind: policy?.kind ?? 'hull-and-machinery',
      assetIds: policy?.assets.map(personChoice) ?? (asset ? [asset] : []),
    },
    onDone: (saved) => {
      notify(`Policy ${saved.number} saved`);
      onDone(saved);
    },
  });
  return (
    <Form form={form}>
      <FieldRow>
        <TextField name="number" label="Policy number" autoFocus />
        <SelectField name="kind" label="Kind" options={wordOptions(InsuranceKind.options)} />
      </FieldRow>
      <TextField name="insurer" label="Insurer" />
      <MultiPickerField name="assetIds" label="Covers" source={assetSource} hint="Each with all that is under it." />
      <FieldRow>
        <TextField
          name="startsOn"
          type="date"
          label="First day"
          hint={renewing ? 'The day after the old one ends, if left empty.' : undefined}
        />
        <TextField
          name="endsOn"
          type="date"
          label="Last day"
          hint={renewing ? 'A year on, if left empty.' : undefined}
        />
        <DecimalField name="sumInsured" label="Sum insured" />
        <DecimalField name="premium" label="Premium" />
        <DecimalField name="deductible" label="Deductible" />
      </FieldRow>
      <NoteField name="note" label="Note" />
      <FormButtons submit={renewing ? 'Add renewal' : 'Save policy'} />
    </Form>
  );
}

export function ClaimForm({
  policy,
  claim,
  onDone,
}: {
  policy: Policy;
  claim?: Claim;
  onDone: () => void;
}): ReactElement {
  const today = useToday();
  const [first] = policy.assets;
  const form = useOperationForm({
    operation: claim ? insurancePolicies.updateClaim : insurancePolicies.claim,
    record: policy,
    values: {
      claimId: claim?.id,
      assetId: named(claim?.assetId ?? first?.id, claim?.assetName ?? first?.name),
      date: claim?.date ?? today,
      reference: claim?.reference ?? '',
      description: claim?.description ?? '',
      status: claim?.status ?? 'open',
      claimed: claim?.claimed ?? '',
      paid: claim?.paid ?? '',
    },
    onDone,
  });
  return (
    <Form form={form}>
      <AssetField name="assetId" label="Asset" />
      <NoteField name="description" label="What happened" />
      <FieldRow>
        <DateField name="date" label="Date of the loss" />
        <TextField name="reference" label="The insurer's reference" />
        <DecimalField name="claimed" label="Claimed" />
        <DecimalField name="paid" label="Paid" />
        <SelectField name="status" label="Status" options={wordOptions(ClaimStatus.options)} />
      </FieldRow>
      <FormButtons submit="Save claim" />
    </Form>
  );
}

import { apiKeys } from '@fairlead/contracts';
import {
  addDays,
  AwaitsSecret,
  Form,
  FormButtons,
  SelectField,
  ShownOnce,
  TextField,
  useOperationForm,
  useProfile,
  useToday,
} from '@fairlead/web-kit';
import { type ReactElement, useState } from 'react';
import { type AccessOptions, DivisionLimitField } from '../access-options';

const USUAL_LIFE_DAYS = 90;

export function ApiKeyForm({ options, onDone }: { options: AccessOptions; onDone: () => void }): ReactElement {
  const [secret, setSecret] = useState<string>();
  const expiresOn = addDays(useToday(), USUAL_LIFE_DAYS);
  const form = useOperationForm({
    operation: apiKeys.create,
    values: { name: '', role: '', expiresOn, divisionIds: useProfile().divisionIds },
    onDone: ({ key }) => setSecret(key),
  });

  if (secret) {
    return (
      <ShownOnce
        secret={secret}
        advice="The program sends this key as its bearer token. If it is lost, make another."
        onDone={onDone}
      />
    );
  }
  return (
    <Form form={form}>
      <TextField
        name="name"
        label="Name"
        hint="The program that will use it. Its changes show under this name."
        autoFocus
      />
      <SelectField name="role" label="Role" options={[{ value: '', label: 'Choose a role' }, ...options.roles]} />
      <TextField name="expiresOn" label="Works through" type="date" />
      <DivisionLimitField options={options.divisions} />
      <AwaitsSecret />
      <FormButtons submit="Make key" />
    </Form>
  );
}

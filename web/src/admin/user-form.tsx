import { type User, users } from '@fairlead/contracts';
import {
  FieldRow,
  Form,
  FormButtons,
  notify,
  type Option,
  TextField,
  TickField,
  TickListField,
  useOperationForm,
} from '@fairlead/web-kit';
import type { ReactElement } from 'react';

interface UserFormProps {
  user?: User;
  options: { roles: Option[]; divisions: Option[] };
  onDone: () => void;
}

export function UserForm({ user, options, onDone }: UserFormProps): ReactElement {
  const { firstName = '', lastName = '', email = '', roles = [], divisionIds = [], active = true } = user ?? {};
  const form = useOperationForm({
    operation: user ? users.update : users.create,
    record: user,
    values: { firstName, lastName, email, password: '', roles, divisionIds, active },
    onDone: ({ name }) => {
      notify(`${name} ${user ? 'saved' : 'added'}`);
      onDone();
    },
  });

  return (
    <Form form={form}>
      <FieldRow>
        <TextField name="firstName" label="First name" autoFocus />
        <TextField name="lastName" label="Last name" />
      </FieldRow>
      <TextField name="email" label="E-mail" type="email" />
      <TextField
        name="password"
        label={user ? 'New password' : 'Password'}
        type="password"
        autoComplete="new-password"
        hint={user ? 'Leave it empty to keep the present one.' : 'At least 12 characters.'}
      />
      <TickListField name="roles" label="Roles" options={options.roles} />
      {options.divisions.length > 0 && (
        <TickListField
          name="divisionIds"
          label="Limit to divisions"
          hint="With none ticked, they work across the whole company."
          options={options.divisions}
        />
      )}
      {user && (
        <TickField name="active" label="Active" hint="A deactivated user is signed out at once, and can't sign in." />
      )}
      <FormButtons submit={user ? 'Save' : 'Add user'} />
    </Form>
  );
}

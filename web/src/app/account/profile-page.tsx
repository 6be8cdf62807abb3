import { ownAccount } from '@fairlead/contracts';
import {
  DialogButton,
  Facts,
  FieldRow,
  Form,
  FormButtons,
  Muted,
  notify,
  Page,
  Panel,
  TextField,
  useOperationForm,
  useProfile,
} from '@fairlead/web-kit';
import type { ReactElement } from 'react';
import { Devices } from './devices';
import { SignInMethods } from './sign-in-methods';

/** Who am I here, how do I sign in, and where am I signed in? */
export function ProfilePage(): ReactElement {
  const { name, phone, roleNames, company } = useProfile();
  return (
    <Page title="My profile" summary={`Your account at ${company.name}.`}>
      <Panel
        title="Details"
        action={
          <DialogButton label="Edit" title="Your details">
            {(close) => <DetailsForm onDone={close} />}
          </DialogButton>
        }
      >
        <Facts facts={{ Name: name, Phone: phone ?? <Muted>None</Muted>, Roles: roleNames.join(', ') }} />
      </Panel>
      <SignInMethods />
      <Devices />
    </Page>
  );
}

function DetailsForm({ onDone }: { onDone: () => void }): ReactElement {
  const { firstName, lastName, phone } = useProfile();
  const form = useOperationForm({
    operation: ownAccount.update,
    values: { firstName, lastName, phone: phone ?? '' },
    onDone: () => {
      notify('Your details are saved');
      onDone();
    },
  });
  return (
    <Form form={form} guarded={false}>
      <FieldRow>
        <TextField name="firstName" label="First name" autoComplete="given-name" autoFocus />
        <TextField name="lastName" label="Last name" autoComplete="family-name" />
      </FieldRow>
      <TextField
        name="phone"
        label="Phone"
        type="tel"
        autoComplete="tel"
        hint="With the country code. You can sign in with it."
      />
      <FormButtons submit="Save" />
    </Form>
  );
}

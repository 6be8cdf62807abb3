import { HStack } from '@chakra-ui/react';
import { pages, type User, users } from '@fairlead/contracts';
import {
  Callout,
  DialogButton,
  FieldRow,
  Form,
  FormButtons,
  notify,
  TextField,
  TickListField,
  useOperationForm,
  useProfile,
  VerbButton,
} from '@fairlead/web-kit';
import type { ReactElement } from 'react';
import { type AccessOptions, DivisionLimitField, VesselLimitField } from '../access-options';
import { Deactivation } from './deactivation';

interface UserFormProps {
  user?: User;
  options: AccessOptions;
  onDone: () => void;
}

export function UserForm({ user, options, onDone }: UserFormProps): ReactElement {
  const { firstName = '', lastName = '', email = '', phone } = user ?? {};
  const { roles = [], divisionIds = [], vesselAssetIds = [] } = user ?? {};
  const isSelf = useProfile().id === user?.id;
  const form = useOperationForm({
    operation: user ? users.update : users.create,
    posts: user ? undefined : { page: pages.user, change: users.update },
    record: user,
    values: {
      firstName,
      lastName,
      email,
      phone: phone ?? '',
      password: '',
      roles,
      divisionIds,
      vesselAssetIds,
    },
    onDone: ({ name, invited }) => {
      notify(`${name} ${user ? 'saved' : invited ? 'invited' : 'added'}`);
      onDone();
    },
  });

  return (
    <Form form={form}>
      {user?.active === false && <Callout status="warning">{user.name} is deactivated, and can't sign in.</Callout>}
      {user?.active && roles.length === 0 && (
        <Callout status="info">
          {user.name} awaits access. Give them a role, or deactivate them to turn them away.
        </Callout>
      )}
      <FieldRow>
        <TextField name="firstName" label="First name" autoFocus />
        <TextField name="lastName" label="Last name" />
      </FieldRow>
      <FieldRow>
        {!isSelf && <TextField name="email" label="E-mail" type="email" />}
        <TextField name="phone" label="Phone" type="tel" />
      </FieldRow>
      {!isSelf && (
        <TextField
          name="password"
          label={user ? 'New password' : 'Password'}
          type="password"
          autoComplete="new-password"
          hint={user ? 'Leave it empty to keep the present one.' : 'Leave it empty to mail them an invitation.'}
        />
      )}
      <TickListField name="roles" label="Roles" options={options.roles} />
      <DivisionLimitField options={options.divisions} />
      <VesselLimitField options={options.vessels} />
      <FormButtons submit={user ? 'Save' : 'Add user'}>{user && <UserVerbs user={user} onDone={onDone} />}</FormButtons>
    </Form>
  );
}

function UserVerbs({ user, onDone }: { user: User; onDone: () => void }): ReactElement {
  return (
    <HStack me="auto" wrap="wrap">
      <DialogButton label="Deactivate" title={`Deactivate ${user.name}?`} size="sm" offered={user.active}>
        {(close) => (
          <Deactivation
            user={user}
            onDone={() => {
              close();
              onDone();
            }}
          />
        )}
      </DialogButton>
      {!user.active && (
        <VerbButton
          operation={users.activate}
          record={user}
          label="Activate"
          done={`${user.name} can sign in again`}
          onDone={onDone}
        />
      )}
      {user.actions.includes('invite') && (
        <VerbButton
          operation={users.invite}
          record={user}
          label="Invite again"
          done={`A new invitation is on its way to ${user.email}`}
        />
      )}
      {user.actions.includes('reset-two-factor') && (
        <VerbButton
          operation={users.resetTwoFactor}
          record={user}
          label="Reset two-factor"
          done={`${user.name} can sign in without a code`}
          confirm={{
            title: `Reset the second factor of ${user.name}?`,
            consequence:
              'Their password alone will sign them in, so make sure that it is they who ask. Their devices are signed out.',
          }}
          onDone={onDone}
        />
      )}
    </HStack>
  );
}

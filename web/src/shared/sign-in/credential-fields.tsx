import { MIN_PASSWORD_LENGTH } from '@fairlead/contracts';
import { TextField } from '@fairlead/web-kit';
import type { ReactElement } from 'react';

export function NewPasswordField({
  name = 'password',
  label = 'Password',
}: {
  name?: string;
  label?: string;
}): ReactElement {
  return (
    <TextField
      name={name}
      label={label}
      type="password"
      autoComplete="new-password"
      hint={`At least ${MIN_PASSWORD_LENGTH} characters. A few unrelated words work well.`}
    />
  );
}

export function CurrentPasswordField(): ReactElement {
  return (
    <TextField
      name="currentPassword"
      label="Current password"
      type="password"
      autoComplete="current-password"
      autoFocus
    />
  );
}

export function CodeField({
  hint = 'From your authenticator app, or one of your recovery codes.',
}: {
  hint?: string;
}): ReactElement {
  return <TextField name="code" label="Code" hint={hint} autoComplete="one-time-code" autoFocus />;
}

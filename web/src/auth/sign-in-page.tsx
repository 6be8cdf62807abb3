import { auth } from '@fairlead/contracts';
import { Form, FormButtons, setSession, TextField, useOperationForm, useSession } from '@fairlead/web-kit';
import type { ReactElement } from 'react';
import { Navigate, useLocation } from 'react-router';
import { LonePage } from '../shell/lone-page';

export function SignInPage(): ReactElement {
  // It travels in the history entry, so no link from elsewhere can choose it.
  const { from = '/dashboard' } = (useLocation().state ?? {}) as { from?: string };
  const form = useOperationForm({ operation: auth.signIn, values: { email: '', password: '' }, onDone: setSession });

  if (useSession()) return <Navigate to={from} replace />;
  return (
    <LonePage title="Sign in" summary="With the account that your administrator made for you.">
      <Form form={form} guarded={false}>
        <TextField name="email" label="E-mail" type="email" autoComplete="username" autoFocus />
        <TextField name="password" label="Password" type="password" autoComplete="current-password" />
        <FormButtons submit="Sign in" wide />
      </Form>
    </LonePage>
  );
}

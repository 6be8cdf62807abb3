import { Flex } from '@chakra-ui/react';
import { auth } from '@fairlead/contracts';
import { Form, FormButtons, RecordLink, setSession, TextField, useOperationForm } from '@fairlead/web-kit';
import { type ReactElement, useState } from 'react';
import { CodeField } from '../../shared/sign-in/credential-fields';
import { notices } from '../../shared/sign-in/notices';

export function SignInForm(): ReactElement {
  const [asksCode, setAsksCode] = useState(false);
  const form = useOperationForm({
    operation: auth.signIn,
    values: { email: '', password: '', code: '' },
    onDone: setSession,
    onProblem: (problem) =>
      problem.code === 'code-required' && !asksCode ? setAsksCode(true) : notices.signInFailed(problem),
  });

  return (
    <Form form={form} guarded={false}>
      <TextField name="email" label="E-mail or phone" autoComplete="username" autoFocus />
      <TextField name="password" label="Password" type="password" autoComplete="current-password" />
      {asksCode && <CodeField />}
      <FormButtons submit="Sign in" wide />
      <Flex justify="space-between" gap="3" wrap="wrap" lineHeight="1.5rem">
        <RecordLink to="/reset-password">Forgot your password?</RecordLink>
        <RecordLink to="/auth/confirm">Resend confirmation</RecordLink>
      </Flex>
    </Form>
  );
}

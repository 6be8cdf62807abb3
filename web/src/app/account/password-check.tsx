import { Button, Text } from '@chakra-ui/react';
import { type Operation, type Output, recovery } from '@fairlead/contracts';
import { asProblem, Callout, Form, FormButtons, useOperationForm, useProfile, write } from '@fairlead/web-kit';
import type { ReactElement, ReactNode } from 'react';
import { CurrentPasswordField } from '../../shared/sign-in/credential-fields';
import { notices } from '../../shared/sign-in/notices';

interface PasswordCheckProps<Op extends Operation> {
  operation: Op;
  explanation: string;
  submit: string;
  /** The operation's other fields, and their values. */
  children?: ReactNode;
  values?: Record<string, string>;
  onDone: (output: Output<Op>) => void;
}

/** A change to how one signs in, which asks for the password again. */
export function PasswordCheck<Op extends Operation>(props: PasswordCheckProps<Op>): ReactElement {
  const { operation, explanation, submit, children, values, onDone } = props;
  const { hasPassword, email } = useProfile();
  const form = useOperationForm({ operation, values: { currentPassword: '', ...values }, onDone });

  if (!hasPassword) {
    const mailLink = (): void =>
      void write(recovery.request, { email }).then(notices.resetSent, (error: unknown) =>
        notices.resetFailed(asProblem(error)),
      );
    return (
      <>
        <Callout status="info">This takes a Fairlead password, and so far you have only used single sign-on.</Callout>
        <Button onClick={mailLink}>Mail me a link to choose one</Button>
      </>
    );
  }
  return (
    <Form form={form} guarded={false}>
      <Text color="fg.muted">{explanation}</Text>
      <CurrentPasswordField />
      {children}
      <FormButtons submit={submit} />
    </Form>
  );
}

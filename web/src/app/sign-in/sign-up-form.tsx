import { Button } from '@chakra-ui/react';
import { signUp } from '@fairlead/contracts';
import { asProblem, Callout, FieldRow, Form, FormButtons, TextField, useOperationForm, write } from '@fairlead/web-kit';
import { type ReactElement, useState } from 'react';
import { NewPasswordField } from '../../shared/sign-in/credential-fields';
import { notices } from '../../shared/sign-in/notices';

export function SignUpForm(): ReactElement {
  const [isSent, setIsSent] = useState(false);
  const form = useOperationForm({
    operation: signUp.request,
    values: { firstName: '', lastName: '', email: '', password: '' },
    onDone: () => {
      notices.checkYourEmail();
      setIsSent(true);
    },
    onProblem: notices.signUpFailed,
  });

  if (isSent) return <AwaitingConfirmation email={String(form.fields.getValues('email'))} />;
  return (
    <Form form={form} guarded={false}>
      <FieldRow>
        <TextField name="firstName" label="First name" autoComplete="given-name" autoFocus />
        <TextField name="lastName" label="Last name" autoComplete="family-name" />
      </FieldRow>
      <TextField name="email" label="E-mail" type="email" autoComplete="username" />
      <NewPasswordField />
      <FormButtons submit="Sign up" wide />
    </Form>
  );
}

function AwaitingConfirmation({ email }: { email: string }): ReactElement {
  const resend = (): void =>
    void write(signUp.resend, { email }).then(notices.checkYourEmail, (error: unknown) =>
      notices.signUpFailed(asProblem(error)),
    );
  return (
    <>
      <Callout status="info">A mail is on its way to {email}. Open its link within 24 hours.</Callout>
      <Button variant="outline" onClick={resend}>
        Resend the mail
      </Button>
    </>
  );
}

import { signUp } from '@fairlead/contracts';
import {
  Form,
  FormButtons,
  LinkButton,
  TextField,
  useOperationForm,
  useSession,
  Waiting,
  write,
} from '@fairlead/web-kit';
import { type ReactElement, useState } from 'react';
import { useLocation } from 'react-router';
import { notices } from '../../shared/sign-in/notices';
import { StandalonePage } from '../../shared/sign-in/standalone-page';
import { LinkGate } from './link-gate';
import { MailRequestForm } from './mail-request-form';
import { useOnce } from './use-once';

/** With a link's token, it confirms the address. With none, it offers a new link. */
export function ConfirmPage(): ReactElement {
  const token = useLocation().hash.slice(1);
  if (!token) return <Resend summary="We will mail you a new link." />;
  return (
    <LinkGate key={token} token={token} renewAt="/auth/confirm">
      {({ purpose, email }) =>
        purpose === 'sign-up' ? <ConfirmSignUp token={token} email={email} /> : <ConfirmNewAddress token={token} />
      }
    </LinkGate>
  );
}

/** Someone else may have signed up with this address, so a password stands only if the link's holder knows it. */
function ConfirmSignUp({ token, email }: { token: string; email: string }): ReactElement {
  const [isConfirmed, setIsConfirmed] = useState(false);
  const form = useOperationForm({
    operation: signUp.confirm,
    values: { token, password: '' },
    onDone: () => setIsConfirmed(true),
  });

  if (isConfirmed) return <Confirmed email={email} />;
  return (
    <StandalonePage
      title="Confirm your sign-up"
      summary={`To show that the sign-up of ${email} is yours, give its password.`}
    >
      <Form form={form} guarded={false}>
        <TextField name="password" label="Password" type="password" autoComplete="current-password" autoFocus />
        <FormButtons submit="Confirm" wide />
      </Form>
      <LinkButton variant="ghost" to={`/auth/invitation#${token}`}>
        Choose a new password instead
      </LinkButton>
    </StandalonePage>
  );
}

function ConfirmNewAddress({ token }: { token: string }): ReactElement {
  const { result, problem } = useOnce(() => write(signUp.confirm, { token }));
  if (problem) return <Resend summary={problem.detail} />;
  return result ? <Confirmed email={result.email} /> : <Waiting label="Loading..." fullScreen />;
}

function Confirmed({ email }: { email: string }): ReactElement {
  return (
    <StandalonePage title="Address confirmed" summary={`You can now sign in as ${email}.`}>
      <LinkButton to="/auth">{useSession() ? 'Go to the dashboard' : 'Sign in'}</LinkButton>
    </StandalonePage>
  );
}

function Resend({ summary }: { summary: string }): ReactElement {
  return (
    <StandalonePage title="Confirm your address" summary={summary}>
      <MailRequestForm
        operation={signUp.resend}
        submit="Resend the mail"
        afterwards="If this address awaits confirmation, a new link is on its way."
        onSent={notices.checkYourEmail}
        onProblem={notices.signUpFailed}
      />
      <LinkButton variant="ghost" to="/auth">
        Back to sign-in
      </LinkButton>
    </StandalonePage>
  );
}

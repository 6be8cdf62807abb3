import { type MailedLink, recovery } from '@fairlead/contracts';
import {
  Form,
  FormButtons,
  LinkButton,
  notify,
  setSession,
  startRecovery,
  useAuthState,
  useOperationForm,
  useSession,
  Waiting,
} from '@fairlead/web-kit';
import { type ReactElement, useEffect } from 'react';
import { useLocation, useNavigate } from 'react-router';
import { NewPasswordField } from '../../shared/sign-in/credential-fields';
import { notices } from '../../shared/sign-in/notices';
import { StandalonePage } from '../../shared/sign-in/standalone-page';
import { LinkGate } from './link-gate';
import { MailRequestForm } from './mail-request-form';

/** With a link's token, it takes the new password. With none, it offers the link. */
export function ResetPasswordPage(): ReactElement {
  const token = useLocation().hash.slice(1);
  if (token) {
    return (
      <LinkGate key={token} token={token} renewAt="/reset-password">
        {(link) => <ChoosePassword token={token} link={link} />}
      </LinkGate>
    );
  }
  return (
    <StandalonePage title="Reset your password" summary="We will mail you a link with which to choose a new one.">
      <MailRequestForm
        operation={recovery.request}
        submit="Send the link"
        afterwards="If this address has an account, the link is on its way. It works for an hour."
        onSent={notices.resetSent}
        onProblem={notices.resetFailed}
      />
      <LinkButton variant="ghost" to="/auth">
        Back to sign-in
      </LinkButton>
    </StandalonePage>
  );
}

function ChoosePassword({ token, link }: { token: string; link: MailedLink }): ReactElement {
  const navigate = useNavigate();
  const isSignedIn = useSession() !== null;
  useEffect(startRecovery, [isSignedIn]);

  const form = useOperationForm({
    operation: recovery.setPassword,
    values: { token, password: '' },
    onDone: ({ email }) => {
      // The server has ended this user's sessions.
      if (isSignedIn) setSession(null);
      notify('Password saved', `Sign in as ${email}.`);
      return navigate('/auth', { replace: true });
    },
    onProblem: notices.resetFailed,
  });

  if (useAuthState() !== 'password-recovery') return <Waiting label="Loading..." fullScreen />;
  return (
    <StandalonePage
      title={link.purpose === 'reset' ? 'Choose a new password' : 'Welcome. Choose a password'}
      summary={`You will then sign in with it as ${link.email}, on every device.`}
    >
      <Form form={form} guarded={false}>
        <NewPasswordField label="New password" />
        <FormButtons submit="Save password" wide />
      </Form>
    </StandalonePage>
  );
}

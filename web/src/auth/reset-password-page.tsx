import { recovery } from '@fairlead/contracts';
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
import { LonePage } from '../shell/lone-page';
import { NewPasswordField } from './credential-fields';
import { MailRequestForm } from './mail-request-form';
import { notices } from './notices';

/** With a link's token, it takes the new password. With none, it offers the link. */
export function ResetPasswordPage(): ReactElement {
  const token = useLocation().hash.slice(1);
  if (token) return <ChoosePassword key={token} token={token} title="Choose a new password" />;
  return (
    <LonePage title="Reset your password" summary="We will mail you a link with which to choose a new one.">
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
    </LonePage>
  );
}

export function InvitationPage(): ReactElement {
  const token = useLocation().hash.slice(1);
  return token ? (
    <ChoosePassword key={token} token={token} title="Welcome. Choose a password" />
  ) : (
    <ResetPasswordPage />
  );
}

function ChoosePassword({ token, title }: { token: string; title: string }): ReactElement {
  const navigate = useNavigate();
  const session = useSession();
  const isSignedIn = session !== null;
  useEffect(startRecovery, [isSignedIn]);

  const form = useOperationForm({
    operation: recovery.setPassword,
    values: { token, password: '' },
    onDone: ({ email }) => {
      // The server has ended this user's sessions.
      if (session?.user.email === email) setSession(null);
      notify('Password saved', `Sign in as ${email}.`);
      return navigate('/auth', { replace: true });
    },
    onProblem: notices.resetFailed,
  });

  if (useAuthState() !== 'password-recovery') return <Waiting label="Loading..." fullScreen />;
  return (
    <LonePage title={title} summary="You will then sign in with it, on every device.">
      <Form form={form} guarded={false}>
        <NewPasswordField label="New password" />
        <FormButtons submit="Save password" wide />
      </Form>
      <LinkButton variant="ghost" to="/reset-password">
        Ask for a new link
      </LinkButton>
    </LonePage>
  );
}

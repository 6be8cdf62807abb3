import { signUp } from '@fairlead/contracts';
import { LinkButton, useSession, Waiting, write } from '@fairlead/web-kit';
import type { ReactElement } from 'react';
import { Navigate, useLocation } from 'react-router';
import { LonePage } from '../shell/lone-page';
import { MailRequestForm } from './mail-request-form';
import { notices } from './notices';
import { useOnce } from './use-once';

/** With a link's token, it confirms the address. With none, it offers a new link. */
export function ConfirmPage(): ReactElement {
  const token = useLocation().hash.slice(1);
  return token ? <Confirming key={token} token={token} /> : <Resend summary="We will mail you a new link." />;
}

function Confirming({ token }: { token: string }): ReactElement {
  const { result, problem } = useOnce(() => write(signUp.confirm, { token }));
  const session = useSession();

  // Someone else may have signed up with this address, so whoever holds the mailbox chooses the password.
  if (problem?.code === 'password-required') return <Navigate to={`/auth/invitation#${token}`} replace />;
  if (problem) return <Resend summary={problem.detail} />;
  if (!result) return <Waiting label="Loading..." fullScreen />;
  return (
    <LonePage title="Address confirmed" summary={`You can now sign in as ${result.email}.`}>
      <LinkButton to="/auth">{session ? 'Go to the dashboard' : 'Sign in'}</LinkButton>
    </LonePage>
  );
}

function Resend({ summary }: { summary: string }): ReactElement {
  return (
    <LonePage title="Confirm your address" summary={summary}>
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
    </LonePage>
  );
}

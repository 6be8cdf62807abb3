import { Button } from '@chakra-ui/react';
import { type MailedLink, mailedLinks } from '@fairlead/contracts';
import { LinkButton, useSession, Waiting, write } from '@fairlead/web-kit';
import type { ReactElement, ReactNode } from 'react';
import { signOut } from '../../shared/sign-in/sign-out';
import { StandalonePage } from '../../shared/sign-in/standalone-page';
import { useOnce } from './use-once';

const PURPOSES: Record<MailedLink['purpose'], string> = {
  'sign-up': 'confirms the sign-up of',
  'new-email': "changes someone else's address to",
  invitation: 'is an invitation for',
  reset: 'resets the password of',
};

interface LinkGateProps {
  token: string;
  /** Where to ask for another. */
  renewAt: string;
  children: (link: MailedLink) => ReactNode;
}

/** Shows what a mailed link leads to, once it is known to work, and nobody else is signed in on this device. */
export function LinkGate({ token, renewAt, children }: LinkGateProps): ReactNode {
  const { result: link, problem } = useOnce(() => write(mailedLinks.inspect, { token }));
  const user = useSession()?.user;

  if (problem?.code === 'invalid-token' || problem?.status === 400) return <DeadLink renewAt={renewAt} />;
  if (problem) {
    return (
      <StandalonePage title="This link couldn't be checked" summary={problem.detail}>
        <Button onClick={() => location.reload()}>Try again</Button>
      </StandalonePage>
    );
  }
  if (!link) return <Waiting label="Loading..." fullScreen />;
  if (!user || user.id === link.userId) return children(link);

  return (
    <StandalonePage
      title="Someone else is signed in"
      summary={`This link ${PURPOSES[link.purpose]} ${link.email}, and ${user.name} (${user.email}) is signed in on this device.`}
    >
      <Button onClick={() => void signOut()}>Sign out and continue</Button>
      <LinkButton variant="ghost" to="/dashboard">
        Stay signed in
      </LinkButton>
    </StandalonePage>
  );
}

function DeadLink({ renewAt }: Pick<LinkGateProps, 'renewAt'>): ReactElement {
  return (
    <StandalonePage
      title="This link no longer works"
      summary="It has been used or has expired. If you used it, sign in."
    >
      <LinkButton to="/auth">{useSession() ? 'Go to the dashboard' : 'Sign in'}</LinkButton>
      <LinkButton variant="ghost" to={renewAt}>
        Ask for a new link
      </LinkButton>
    </StandalonePage>
  );
}

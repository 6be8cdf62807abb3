import { Button } from '@chakra-ui/react';
import { type Session, singleSignOn } from '@fairlead/contracts';
import {
  asProblem,
  Form,
  FormButtons,
  LinkButton,
  setSession,
  useOperationForm,
  Waiting,
  write,
} from '@fairlead/web-kit';
import { KeyRound } from 'lucide-react';
import type { ReactElement } from 'react';
import { useNavigate } from 'react-router';
import { CodeField } from '../../shared/sign-in/credential-fields';
import { notices } from '../../shared/sign-in/notices';
import { StandalonePage } from '../../shared/sign-in/standalone-page';
import { landingPageOf, type ReturnPage } from './return-page';
import { useOnce } from './use-once';

const PENDING_KEY = 'fairlead.single-sign-on';

/** What this tab keeps while it is away at the provider. */
interface PendingSignOn extends ReturnPage {
  handshake: string;
}

function pendingSignOn(): PendingSignOn {
  const kept = sessionStorage.getItem(PENDING_KEY);
  return kept ? (JSON.parse(kept) as PendingSignOn) : { handshake: '' };
}

export function SingleSignOnButton({
  provider,
  returnPage,
}: {
  provider: string;
  returnPage: ReturnPage;
}): ReactElement {
  async function leave(): Promise<void> {
    const { url, handshake } = await write(singleSignOn.start, {});
    sessionStorage.setItem(PENDING_KEY, JSON.stringify({ ...returnPage, handshake } satisfies PendingSignOn));
    location.assign(url);
  }
  return (
    <Button
      variant="outline"
      onClick={() => void leave().catch((error: unknown) => notices.signInFailed(asProblem(error)))}
    >
      <KeyRound /> Continue with {provider}
    </Button>
  );
}

/** Where the provider sends the browser back to. */
export function SingleSignOnPage(): ReactElement {
  const navigate = useNavigate();

  function arrive(session: Session): void {
    const landingPage = landingPageOf(session, pendingSignOn());
    sessionStorage.removeItem(PENDING_KEY);
    setSession(session);
    void navigate(landingPage, { replace: true });
  }

  const { result: ticketNeedingCode, problem } = useOnce(async () => {
    const { ticket } = await write(singleSignOn.finish, {
      handshake: pendingSignOn().handshake,
      answer: location.search,
    });
    try {
      arrive(await write(singleSignOn.signIn, { ticket }));
      return undefined;
    } catch (error) {
      if (asProblem(error).code !== 'code-required') throw error;
      return ticket;
    }
  });

  if (ticketNeedingCode) return <SecondFactor ticket={ticketNeedingCode} onDone={arrive} />;
  if (!problem) return <Waiting label="Loading..." fullScreen />;
  return (
    <StandalonePage title="Sign In Failed" summary={problem.detail}>
      <LinkButton to="/auth">Back to sign-in</LinkButton>
    </StandalonePage>
  );
}

function SecondFactor({ ticket, onDone }: { ticket: string; onDone: (session: Session) => void }): ReactElement {
  const form = useOperationForm({
    operation: singleSignOn.signIn,
    values: { ticket, code: '' },
    onDone,
    onProblem: notices.signInFailed,
  });
  return (
    <StandalonePage title="One more step" summary="Your account has two-factor sign-in.">
      <Form form={form} guarded={false}>
        <CodeField />
        <FormButtons submit="Sign in" wide />
      </Form>
      <LinkButton variant="ghost" to="/auth">
        Start again
      </LinkButton>
    </StandalonePage>
  );
}

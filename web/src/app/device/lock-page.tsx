import { Button, Span, Stack } from '@chakra-ui/react';
import type { StoredPerson } from '@fairlead/device';
import { Waiting } from '@fairlead/web-kit';
import { UserRound } from 'lucide-react';
import { type ReactElement, type ReactNode, useEffect, useState } from 'react';
import { Link, Navigate } from 'react-router';
import { StandalonePage } from '../../shared/sign-in/standalone-page';
import type { ReturnPage } from '../sign-in/return-page';
import { people, unlock, wipeIfCutOff } from './device-session';
import { PinForm } from './pin-form';

const CHECK_EVERY_MS = 60_000;

/** Who is using this device? */
export function LockPage({ returnPage }: { returnPage: ReturnPage }): ReactNode {
  const [roster, setRoster] = useState<StoredPerson[]>();
  const [person, setPerson] = useState<StoredPerson>();

  useEffect(() => {
    void people().then(async (all) => setRoster((await all.all()).sort((a, b) => a.name.localeCompare(b.name))));
    const check = (): void => void wipeIfCutOff();
    const checking = setInterval(check, CHECK_EVERY_MS);
    window.addEventListener('online', check);
    check();
    return () => {
      clearInterval(checking);
      window.removeEventListener('online', check);
    };
  }, []);

  if (!roster) return <Waiting label="Loading..." fullScreen />;
  if (roster.length === 0) return <Navigate to="/auth" replace state={returnPage} />;
  const withPassword = (label: string): ReactElement => (
    <Button asChild variant="ghost">
      <Link to="/auth" state={returnPage}>
        {label}
      </Link>
    </Button>
  );

  return person ? (
    <StandalonePage title={person.name} summary="Give your PIN. It works with no link.">
      <PinForm submit="Open" onSubmit={(pin) => unlock(person.id, pin)} />
      <Stack gap="1">
        <Button variant="ghost" onClick={() => setPerson(undefined)}>
          I am someone else
        </Button>
        {withPassword('Forgot it? Sign in with your password')}
      </Stack>
    </StandalonePage>
  ) : (
    <StandalonePage title="Who are you?" summary="What you do on this device bears your name.">
      <Stack gap="2">
        {roster.map((each) => (
          <Button key={each.id} size="xl" variant="outline" justifyContent="start" onClick={() => setPerson(each)}>
            <UserRound /> <Span truncate>{each.name}</Span>
          </Button>
        ))}
      </Stack>
      {withPassword('Not listed? Sign in with your password')}
    </StandalonePage>
  );
}

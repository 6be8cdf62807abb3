import { Button } from '@chakra-ui/react';
import { useProfile, Waiting } from '@fairlead/web-kit';
import { lazy, type ReactNode, Suspense, useState } from 'react';
import { signOut } from '../../shared/sign-in/sign-out';
import { StandalonePage } from '../../shared/sign-in/standalone-page';

const TwoFactorSetUp = lazy(async () => ({ default: (await import('../account/two-factor-set-up')).TwoFactorSetUp }));

/** Stands in for the app while a user who has signed in can't use it yet. */
export function AccessGate({ children }: { children: ReactNode }): ReactNode {
  const { roles, twoFactor, twoFactorRequired, company, email } = useProfile();
  // It stays once the factor is on, until the recovery codes have been read.
  const [isSettingUp, setIsSettingUp] = useState(false);
  if (twoFactorRequired && !twoFactor && !isSettingUp) setIsSettingUp(true);

  const leave = (
    <Button variant="ghost" onClick={() => void signOut()}>
      Sign out
    </Button>
  );

  if (isSettingUp && twoFactorRequired) {
    return (
      <Suspense fallback={<Waiting label="Loading..." fullScreen />}>
        <StandalonePage title="Set up two-factor sign-in" summary={`Your role at ${company.name} requires it.`}>
          <TwoFactorSetUp onDone={() => setIsSettingUp(false)} />
          {leave}
        </StandalonePage>
      </Suspense>
    );
  }
  if (roles.length > 0) return children;
  return (
    <StandalonePage
      title="Awaiting access"
      summary={`The administrators of ${company.name} can see the request of ${email}. This page opens by itself once they give you a role.`}
    >
      {leave}
    </StandalonePage>
  );
}

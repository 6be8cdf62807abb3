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
  const [stage, setStage] = useState<'none' | 'setting-up' | 'done'>('none');
  const mustSetUp = twoFactorRequired && !twoFactor;
  if (stage === 'none' && mustSetUp) setStage('setting-up');
  // On a slow link, the codes may be read before the profile says that the factor is on.
  if (stage === 'done' && !mustSetUp) setStage('none');
  if (stage === 'done') return <Waiting label="Loading..." fullScreen />;

  const leave = (
    <Button variant="ghost" onClick={() => void signOut()}>
      Sign out
    </Button>
  );

  if (stage === 'setting-up' && twoFactorRequired) {
    return (
      <Suspense fallback={<Waiting label="Loading..." fullScreen />}>
        <StandalonePage title="Set up two-factor sign-in" summary={`Your role at ${company.name} requires it.`}>
          <TwoFactorSetUp onDone={() => setStage('done')} />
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

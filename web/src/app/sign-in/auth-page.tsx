import { Link as ChakraLink, Text } from '@chakra-ui/react';
import { auth } from '@fairlead/contracts';
import { deviceUse, useRead, useSession } from '@fairlead/web-kit';
import { type ReactElement, useState } from 'react';
import { Link, Navigate, useLocation, useSearchParams } from 'react-router';
import { StandalonePage } from '../../shared/sign-in/standalone-page';
import { landingPageOf, type ReturnPage } from './return-page';
import { SignInForm } from './sign-in-form';
import { SignUpForm } from './sign-up-form';
import { SingleSignOnButton } from './single-sign-on';

export function AuthPage(): ReactElement {
  const returnPage = (useLocation().state ?? {}) as ReturnPage;
  const session = useSession();
  const [search] = useSearchParams();
  const options = useRead(auth.options, {}).data;
  const isClosed = options?.signUp === 'closed';

  const otherWay = (question: string, to: string, label: string): ReactElement => (
    <Text color="fg.muted" textAlign="center">
      {question}{' '}
      <ChakraLink asChild variant="underline">
        <Link to={to} state={returnPage}>
          {label}
        </Link>
      </ChakraLink>
    </Text>
  );

  const [lapsed] = useState(returnPage.isRenewal && session);
  if (session && session !== lapsed) return <Navigate to={landingPageOf(session, returnPage)} replace />;
  if (search.get('mode') === 'sign-up') {
    const summary = isClosed
      ? 'Sign-up is closed. Ask an administrator for an invitation.'
      : 'Confirm your address, and an administrator gives you access.';
    return (
      <StandalonePage title="Sign up" summary={summary}>
        {!isClosed && <SignUpForm />}
        {otherWay('Have an account?', '/auth', 'Sign in')}
      </StandalonePage>
    );
  }
  return (
    <StandalonePage title="Sign in" summary="With your address, or the phone number on your profile.">
      <SignInForm />
      {options?.singleSignOn && <SingleSignOnButton provider={options.singleSignOn} returnPage={returnPage} />}
      {deviceUse() === 'shared' && !lapsed && otherWay('Have a PIN on this device?', '/dashboard', 'Use it')}
      {lapsed && otherWay('No link?', '/dashboard', 'Go on working')}
      {!isClosed && otherWay('New here?', '/auth?mode=sign-up', 'Sign up')}
    </StandalonePage>
  );
}

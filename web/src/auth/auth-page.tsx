import { Link as ChakraLink, Text } from '@chakra-ui/react';
import { auth } from '@fairlead/contracts';
import { useRead, useSession } from '@fairlead/web-kit';
import type { ReactElement } from 'react';
import { Link, Navigate, useLocation, useSearchParams } from 'react-router';
import { LonePage } from '../shell/lone-page';
import { SignInForm } from './sign-in-form';
import { SignUpForm } from './sign-up-form';
import { SingleSignOnButton } from './single-sign-on';

export function AuthPage(): ReactElement {
  // It travels in the history entry, so no link from elsewhere can choose it.
  const { from = '/dashboard' } = (useLocation().state ?? {}) as { from?: string };
  const [search] = useSearchParams();
  const options = useRead(auth.options, {}).data;
  const isClosed = options?.signUp === 'closed';

  const otherWay = (question: string, to: string, label: string): ReactElement => (
    <Text color="fg.muted" textAlign="center">
      {question}{' '}
      <ChakraLink asChild variant="underline">
        <Link to={to} state={{ from }}>
          {label}
        </Link>
      </ChakraLink>
    </Text>
  );

  if (useSession()) return <Navigate to={from} replace />;
  if (search.get('mode') === 'sign-up') {
    const summary = isClosed
      ? 'Sign-up is closed. Ask an administrator for an invitation.'
      : 'Confirm your address, and an administrator gives you access.';
    return (
      <LonePage title="Sign up" summary={summary}>
        {!isClosed && <SignUpForm />}
        {otherWay('Have an account?', '/auth', 'Sign in')}
      </LonePage>
    );
  }
  return (
    <LonePage title="Sign in" summary="With your address, or the phone number on your profile.">
      <SignInForm />
      {options?.singleSignOn && <SingleSignOnButton provider={options.singleSignOn} from={from} />}
      {!isClosed && otherWay('New here?', '/auth?mode=sign-up', 'Sign up')}
    </LonePage>
  );
}

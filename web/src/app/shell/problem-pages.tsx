import { Button } from '@chakra-ui/react';
import { LinkButton } from '@fairlead/web-kit';
import type { ReactElement } from 'react';
import { StandalonePage } from '../../shared/sign-in/standalone-page';

export function NotFoundPage(): ReactElement {
  return (
    <StandalonePage title="Page not found" summary="There is no page at this address.">
      <LinkButton to="/dashboard">Go to the dashboard</LinkButton>
      <LinkButton variant="ghost" to="/">
        Go to the start page
      </LinkButton>
    </StandalonePage>
  );
}

export function BrokenPage(): ReactElement {
  return (
    <StandalonePage
      title="This page didn't load"
      summary="The link may have dropped, or Fairlead may have been updated."
    >
      <Button onClick={() => location.reload()}>Reload</Button>
    </StandalonePage>
  );
}

import { Button } from '@chakra-ui/react';
import type { Operation, Output, Sent } from '@fairlead/contracts';
import { Waiting, write } from '@fairlead/web-kit';
import type { ReactElement } from 'react';
import { useLocation } from 'react-router';
import { StandalonePage } from '../../shared/sign-in/standalone-page';
import { useOnce } from '../sign-in/use-once';

interface BehindLinkProps<Op extends Operation> {
  open: Op;
  children: (opened: Output<Op>, token: string) => ReactElement;
}

function Opened<Op extends Operation>({
  open,
  token,
  children,
}: BehindLinkProps<Op> & { token: string }): ReactElement {
  const { result, problem } = useOnce(() => write(open, { token } as Sent<Op>));
  if (!problem) return result ? children(result, token) : <Waiting label="Loading..." fullScreen />;
  return (
    <StandalonePage title="This link can't be used" summary={problem.detail}>
      {problem.status !== 403 && <Button onClick={() => location.reload()}>Try again</Button>}
    </StandalonePage>
  );
}

/** Shows someone with no account what the link in the address was sent for. */
export function BehindLink<Op extends Operation>(props: BehindLinkProps<Op>): ReactElement {
  const token = useLocation().hash.slice(1);
  return <Opened key={token} token={token} {...props} />;
}

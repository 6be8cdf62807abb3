import { Button } from '@chakra-ui/react';
import type { Operation, Output, Sent } from '@fairlead/contracts';
import { Waiting, write } from '@fairlead/web-kit';
import type { ReactElement } from 'react';
import { useLocation } from 'react-router';
import { StandalonePage } from '../../shared/sign-in/standalone-page';
import { useOnce } from '../sign-in/use-once';

interface VendorLinkProps<Op extends Operation> {
  open: Op;
  children: (opened: Output<Op>, token: string) => ReactElement;
}

function Opened<Op extends Operation>({
  open,
  token,
  children,
}: VendorLinkProps<Op> & { token: string }): ReactElement {
  const { result, problem } = useOnce(() => write(open, { token } as Sent<Op>));
  if (!problem) return result ? children(result, token) : <Waiting label="Loading..." fullScreen />;
  return (
    <StandalonePage title="This link can't be used" summary={problem.detail}>
      {problem.status !== 403 && <Button onClick={() => location.reload()}>Try again</Button>}
    </StandalonePage>
  );
}

/** Shows a vendor what the link in the address was mailed for. */
export function VendorLink<Op extends Operation>(props: VendorLinkProps<Op>): ReactElement {
  const token = useLocation().hash.slice(1);
  return <Opened key={token} token={token} {...props} />;
}

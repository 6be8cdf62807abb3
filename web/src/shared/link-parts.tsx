import { HStack } from '@chakra-ui/react';
import type { LinkState, Operation } from '@fairlead/contracts';
import { formatDay, Status, VerbButton } from '@fairlead/web-kit';
import type { ReactElement } from 'react';
import { CopyButton } from './copy-button';

interface SharedLink {
  id: string;
  version: number;
  state: LinkState;
  expiresOn: string;
  url: string | null;
  actions: string[];
}

export function LinkStatus({ link: { state, expiresOn } }: { link: SharedLink }): ReactElement {
  if (state === 'open') return <Status tone="moving">{`Open until ${formatDay(expiresOn)}`}</Status>;
  return <Status tone="neutral">{state === 'revoked' ? 'Revoked' : 'Expired'}</Status>;
}

export function LinkActions({ link, revoke }: { link: SharedLink; revoke: Operation }): ReactElement {
  return (
    <HStack gap="1">
      {link.url && <CopyButton text={link.url} label="Copy link" />}
      {link.actions.includes('revoke') && (
        <VerbButton
          operation={revoke}
          record={link}
          size="xs"
          variant="ghost"
          label="Revoke"
          done="The link no longer works"
          confirm={{ title: 'Revoke this link?', consequence: 'It stops working at once. You can make a new one.' }}
        />
      )}
    </HStack>
  );
}

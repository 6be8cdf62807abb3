import { Stack, Text } from '@chakra-ui/react';
import type { Mailing, MailState } from '@fairlead/contracts';
import type { ReactElement } from 'react';
import { notify, notifyOfFailure } from '../feedback/notices';
import { Muted, Status } from './text';
import { Moment } from './times';

const LOOKS = {
  queued: ['waiting', 'Queued'],
  sent: ['good', 'Sent'],
  failed: ['bad', 'Failed'],
  'not-sent': ['bad', 'Not sent'],
} as const satisfies Record<MailState, unknown>;

/** Whether a document's last mail has to be sent again in order to arrive. */
export function needsResending(sent: Mailing | null): boolean {
  return sent?.state === 'failed' || sent?.state === 'not-sent';
}

/** What became of a document's last mail. */
export function MailStatus({ sent: { state, reason, to, at } }: { sent: Mailing }): ReactElement {
  const [tone, word] = state ? LOOKS[state] : [];
  return (
    <Stack gap="1" align="start">
      {tone && <Status tone={tone}>{word}</Status>}
      <Text overflowWrap="anywhere">
        <Moment at={at} /> to {to}
      </Text>
      {reason && <Muted>{state === 'queued' ? `It will be tried again. ${reason}` : reason}</Muted>}
      {!state && <Muted>Whether it left was not recorded.</Muted>}
    </Stack>
  );
}

export function notifyOfMailing(number: string, sent: Mailing | null): void {
  if (sent?.state === 'not-sent') notifyOfFailure(`${number} was not sent`, sent.reason ?? '');
  else notify(`${number} is on its way to ${sent?.to ?? ''}`);
}

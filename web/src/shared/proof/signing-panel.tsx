import { Box, Flex, Stack, Text } from '@chakra-ui/react';
import { type JudgedSignOff, type SigningStanding, signOffs } from '@fairlead/contracts';
import {
  DialogButton,
  formatDay,
  Loaded,
  Moment,
  Muted,
  Panel,
  Status,
  Subline,
  UnsentMark,
  useMay,
  useRead,
} from '@fairlead/web-kit';
import type { ReactElement, ReactNode } from 'react';
import { Signature } from '../signature-pad';
import { SignButton, type SignedWork } from './sign-button';
import { OpenLinks, SendLinkButton } from './signing-links';
import { StatementView } from './statement-view';

function Standing({ standing: { state, signOffs: given } }: { standing: SigningStanding }): ReactElement {
  if (state === 'signed') return <Status tone="good">Signed</Status>;
  if (state === 'disputed') return <Status tone="bad">Disputed</Status>;
  return <Status tone="waiting">{given.length > 0 ? 'To sign again' : 'Not signed'}</Status>;
}

function Changed({ signOff: { outcome, changed, statement } }: { signOff: JudgedSignOff }): ReactNode {
  if (changed.length === 0) return null;
  const isWhole = changed.length === statement.parts.length;
  return (
    <Text color={outcome === 'signed' ? 'fg.error' : 'fg.muted'} fontSize="sm">
      {outcome === 'signed' ? 'No longer valid' : 'Corrected since'}
      {isWhole ? ': the work has changed.' : ` for ${changed.join('; ')}.`}
    </Text>
  );
}

function daysOf({ statement: { parts } }: JudgedSignOff): string {
  const days = parts.flatMap((part) => (part.kind === 'hire' ? [part.date, part.through] : part.date)).sort();
  return [...new Set([...days.slice(0, 1), ...days.slice(-1)])].map(formatDay).join(' to ');
}

function Given({ signOff }: { signOff: JudgedSignOff }): ReactElement {
  const { id, outcome, name, position, comment, drawing, at, takenBy, statement } = signOff;
  const title = `${outcome === 'signed' ? 'Signed' : 'Disputed'} by ${[name, position].filter(Boolean).join(', ')}`;
  return (
    <Flex gap="3" justify="space-between" align="start" wrap="wrap">
      <Stack gap="1" align="start" flex="1 1 14rem" overflowWrap="anywhere">
        <Text fontWeight="medium">
          {title}
          <UnsentMark of={id} />
          <Subline>
            <Moment at={at} />, {takenBy ? `on the device of ${takenBy.name}` : 'through a link'}
          </Subline>
          <Subline>For {daysOf(signOff)}</Subline>
        </Text>
        {comment && <Text whiteSpace="pre-line">{comment}</Text>}
        <Changed signOff={signOff} />
        <DialogButton label="What they saw" title={title} variant="outline">
          {() => <StatementView statement={statement} />}
        </DialogButton>
      </Stack>
      {drawing && (
        <Box w="40">
          <Signature path={drawing} label={`The signature of ${name}`} />
        </Box>
      )}
    </Flex>
  );
}

function summaryOf({ state, open, statement, customerName }: SigningStanding): string | undefined {
  if (statement.parts.length === 0) return 'There is nothing to sign until some work is on record.';
  if (state === 'disputed') return 'Correct what is wrong, or settle it with the customer, and ask them to sign.';
  if (state === 'signed') return undefined;
  return `${customerName} has yet to sign ${open === 1 ? 'this as it stands' : `${open} parts of this work`}.`;
}

/** Has the customer agreed to this work as it stands? */
export function SigningPanel({
  work,
  title = "Customer's signature",
}: {
  work: SignedWork;
  title?: string;
}): ReactNode {
  const mayRead = useMay()('sign-off.read');
  const query = useRead(signOffs.standing, mayRead ? { id: work.jobId, logId: work.logId } : undefined);
  if (!mayRead) return null;
  return (
    <Panel title={title} action={query.currentData && <Standing standing={query.currentData} />}>
      <Loaded query={query}>
        {(standing) => (
          <Stack gap="4">
            {summaryOf(standing) && <Muted>{summaryOf(standing)}</Muted>}
            {standing.signOffs.map((signOff) => (
              <Given key={signOff.id} signOff={signOff} />
            ))}
            {standing.earlier > 0 && <Muted>{standing.earlier} earlier ones are in the history.</Muted>}
            <OpenLinks work={work} />
            {standing.statement.parts.length > 0 && (
              <Flex gap="2" wrap="wrap" _empty={{ display: 'none' }}>
                <SignButton work={work} size="sm" label={standing.open > 0 ? undefined : 'Customer signs again'} />
                {standing.open > 0 && <SendLinkButton work={work} />}
              </Flex>
            )}
          </Stack>
        )}
      </Loaded>
    </Panel>
  );
}

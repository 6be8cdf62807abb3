import { Box, Button, HStack, Stack } from '@chakra-ui/react';
import type { Queued, Step } from '@fairlead/device';
import { formatCount, Moment, Muted, Page, Panel, useDeviceStatus, WithAside } from '@fairlead/web-kit';
import { CloudCheck, RefreshCw } from 'lucide-react';
import { type ReactElement, type ReactNode, useState } from 'react';
import { openDevice } from '../device-session';
import type { OpenDevice } from '../open-device';
import { LinkStatus, Warnings } from './link-warnings';
import { SafekeepingPanel } from './safekeeping-panel';
import { SharingPanel } from './sharing-panel';
import { StepRow } from './step-row';
import { VesselsPanel } from './vessels-panel';

const SHOWN_AT_FIRST = 30;

function StepsPanel({ title, rows, open }: { title: string; rows: Queued[]; open: OpenDevice }): ReactNode {
  const [shown, setShown] = useState(SHOWN_AT_FIRST);
  if (rows.length === 0) return null;
  return (
    <Panel flush title={title} action={<Muted>{formatCount(rows.length)}</Muted>}>
      <Box as="ul" aria-label={title}>
        {rows.slice(0, shown).map((queued) => (
          <StepRow key={queued.step.facts.id} queued={queued} open={open} />
        ))}
      </Box>
      {rows.length > shown && (
        <Button variant="ghost" m="2" onClick={() => setShown(shown + 100)}>
          Show more
        </Button>
      )}
    </Panel>
  );
}

/** Of a colleague's steps only the number is shown. */
function Colleagues({ rows }: { rows: Queued[] }): ReactNode {
  const names = [...new Set(rows.map(({ step }) => step.authorName))];
  if (names.length === 0) return null;
  return (
    <Panel title="Others on this device">
      <Stack as="ul" gap="1">
        {names.map((name) => {
          const own = rows.filter(({ step }) => step.authorName === name);
          const refused = own.filter(({ step }) => step.state === 'refused').length;
          const isAway = own.some(({ heldBy }) => heldBy === 'author');
          return (
            <li key={name}>
              {name}: {own.length - refused} waiting{refused > 0 && `, ${refused} refused`}
              {isAway && <Muted>. They are sent once {name} signs in here again.</Muted>}
            </li>
          );
        })}
      </Stack>
    </Panel>
  );
}

function Steps({ open }: { open: OpenDevice }): ReactElement {
  const { queue, person } = open.device;
  const own = queue.filter(({ step }) => step.facts.authorId === person.id);
  const inState = (state: Step['state']): Queued[] => own.filter(({ step }) => step.state === state);
  return (
    <>
      <StepsPanel title="Refused" rows={inState('refused')} open={open} />
      <StepsPanel title="Waiting" rows={inState('waiting')} open={open} />
      {own.length === inState('sent').length && (
        <Panel>
          <HStack color="fg.muted">
            <CloudCheck size={16} /> Nothing of yours is waiting. What you do with no link is kept here until it can be
            sent.
          </HStack>
        </Panel>
      )}
      <Colleagues
        rows={queue.filter(({ step }) => step.facts.authorId !== person.id && step.state !== 'sent' && !step.isPrivate)}
      />
    </>
  );
}

/** Has shore got everything, and if not, why not? */
export function OutboxPage(): ReactElement {
  const status = useDeviceStatus();
  const open = openDevice();
  if (!status || !open) {
    return (
      <Page title="Outbox" summary="Take a vessel along, and her work goes on with no link.">
        <Box maxW="xl">
          <VesselsPanel />
        </Box>
      </Page>
    );
  }

  const sent = open.device.queue.filter(
    ({ step }) => step.state === 'sent' && step.facts.authorId === open.device.person.id,
  );
  const summary = status.heardAt && (
    <>
      Last heard from shore: <Moment at={status.heardAt} />
    </>
  );
  return (
    <Page
      title="Outbox"
      status={<LinkStatus status={status} />}
      summary={summary}
      actions={
        <Button variant="outline" onClick={() => open.contacts.renew()}>
          <RefreshCw /> Send now
        </Button>
      }
    >
      <Warnings status={status} open={open} />
      <WithAside
        last={<StepsPanel title="Sent" rows={sent.toReversed()} open={open} />}
        aside={
          <>
            <VesselsPanel />
            <SharingPanel />
            <SafekeepingPanel open={open} />
          </>
        }
      >
        <Steps open={open} />
      </WithAside>
    </Page>
  );
}

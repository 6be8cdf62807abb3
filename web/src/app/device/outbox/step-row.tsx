import { Box, Button, Flex, Grid, Stack, Text, Wrap } from '@chakra-ui/react';
import { canGo, type Queued, type Step } from '@fairlead/device';
import { withAliases } from '@fairlead/offline';
import {
  beginMending,
  Callout,
  DialogButton,
  endMending,
  Moment,
  notifyOfFailure,
  RecordLink,
  Subline,
  withDaysInWords,
} from '@fairlead/web-kit';
import { Fragment, type ReactElement, type ReactNode } from 'react';
import { useNavigate } from 'react-router';
import type { OpenDevice } from '../open-device';

interface StepProps {
  queued: Queued;
  open: OpenDevice;
}

function Typed({ step: { typed } }: { step: Step }): ReactNode {
  if (typed.length === 0) return null;
  return (
    <details>
      <Box as="summary" cursor="pointer" color="fg.muted" py={{ base: '3', md: '0.5' }}>
        What was typed
      </Box>
      <Grid as="dl" templateColumns="fit-content(50%) 1fr" columnGap="4" rowGap="1" pt="1">
        {typed.map(({ label, text }, at) => (
          <Fragment key={at}>
            <Box as="dt" color="fg.muted">
              {label}
            </Box>
            <Box as="dd" whiteSpace="pre-line">
              {withDaysInWords(text)}
            </Box>
          </Fragment>
        ))}
      </Grid>
    </details>
  );
}

function reasonFor({ problem, conflict }: Step): ReactNode {
  if (!conflict) {
    return problem?.status === 404
      ? 'Its record is gone, or you no longer have access to it.'
      : withDaysInWords(problem?.detail ?? '');
  }
  return (
    <Stack as="ul" gap="1">
      {conflict.fields.map(({ label, aboard, ashore }, at) => (
        <li key={at}>
          <strong>{label}</strong> is “{withDaysInWords(aboard) || 'empty'}” here, and was made “
          {withDaysInWords(ashore) || 'empty'}” ashore meanwhile.
        </li>
      ))}
    </Stack>
  );
}

function DiscardButton({ queued: { step }, open: { device, contacts } }: StepProps): ReactElement {
  async function discard(): Promise<void> {
    await device.discard(step.facts.id);
    if (step.form) endMending(step.facts.id, step.form.draftName);
    contacts.soon();
  }
  const dependents = (): number => device.queue.filter(({ after }) => after.includes(step)).length;
  return (
    <DialogButton variant="ghost" label="Discard" title="Discard this step?">
      {(close) => (
        <>
          <Text>“{step.title}” is never sent, and what was typed in it is gone.</Text>
          {dependents() > 0 && (
            <Callout status="warning">
              Later steps build on it. They are then sent without it, and may be refused.
            </Callout>
          )}
          <Flex gap="2" justify="end" pb="2">
            <Button variant="ghost" onClick={close}>
              Keep it
            </Button>
            <Button
              colorPalette="red"
              onClick={() =>
                void discard().catch((error: unknown) =>
                  notifyOfFailure('It was not discarded', (error as Error).message),
                )
              }
            >
              Discard it
            </Button>
          </Flex>
        </>
      )}
    </DialogButton>
  );
}

function Remedies({ queued, open }: StepProps): ReactElement {
  const navigate = useNavigate();
  const { facts, form, conflict } = queued.step;
  const sendAgain = (label: string, keeping?: 'aboard' | 'ashore'): ReactElement => (
    <Button
      size="xs"
      variant="outline"
      onClick={() => void open.device.sendAgain(facts.id, keeping).then(() => open.contacts.soon())}
    >
      {label}
    </Button>
  );
  return (
    <Wrap gap="2">
      {form && (
        <Button
          size="xs"
          onClick={() => void navigate(beginMending(facts.id, withAliases(form, open.device.outbox.aliases)))}
        >
          Mend
        </Button>
      )}
      {conflict ? sendAgain('Keep mine', 'aboard') : sendAgain('Send again')}
      {conflict?.keepingAshore && sendAgain("Keep shore's", 'ashore')}
      <DiscardButton queued={queued} open={open} />
    </Wrap>
  );
}

export function StepRow({ queued, open }: StepProps): ReactElement {
  const { step, heldBy } = queued;
  const { title, page, doneAt, state, isInDoubt, output } = step;
  const number = state === 'sent' && (output as { number?: string } | undefined)?.number;
  const opens = page && (state === 'sent' || canGo(queued));
  return (
    <Stack
      as="li"
      gap="2"
      px="4"
      py="3"
      borderTopWidth="1px"
      borderColor="border.muted"
      _first={{ borderTopWidth: '0' }}
      overflowWrap="anywhere"
    >
      <Flex justify="space-between" align="start" gap="3">
        <Box minW="0" fontWeight="medium">
          {opens ? (
            <RecordLink quiet to={page.replace(step.madeId, step.alias ?? step.madeId)}>
              {title}
            </RecordLink>
          ) : (
            title
          )}
          <Subline>
            <Moment at={doneAt} />
            {number && `, stored as ${number}`}
            {typeof heldBy === 'object' &&
              `. It waits for “${heldBy.isPrivate || heldBy.facts.authorId !== step.facts.authorId ? `a step of ${heldBy.authorName}` : heldBy.title}”.`}
          </Subline>
        </Box>
        {state === 'waiting' && !isInDoubt && <DiscardButton queued={queued} open={open} />}
      </Flex>
      {state === 'refused' && <Callout status="warning">{reasonFor(step)}</Callout>}
      {state !== 'sent' && <Typed step={step} />}
      {state === 'refused' && <Remedies queued={queued} open={open} />}
    </Stack>
  );
}

import { Box, Flex, Grid, Stack } from '@chakra-ui/react';
import { canGo, type Step } from '@fairlead/device';
import { Callout, Moment, RecordLink, Subline, withDaysInWords } from '@fairlead/web-kit';
import { Fragment, type ReactElement, type ReactNode } from 'react';
import { DiscardButton, MendButton, Remedies, type StepProps } from './step-remedies';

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
        {state === 'waiting' && !isInDoubt && (
          <Flex wrap="wrap" justify="end" flexShrink="0" maxW={{ base: '20', md: 'unset' }}>
            <MendButton queued={queued} open={open} />
            <DiscardButton queued={queued} open={open} />
          </Flex>
        )}
      </Flex>
      {state === 'refused' && <Callout status="warning">{reasonFor(step)}</Callout>}
      {state !== 'sent' && <Typed step={step} />}
      {state === 'refused' && <Remedies queued={queued} open={open} />}
    </Stack>
  );
}

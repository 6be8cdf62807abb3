import { Box, Button, Flex, Heading, Link, Progress, Stack, Text } from '@chakra-ui/react';
import { type MouseEvent, type ReactElement, type ReactNode, use, useEffect, useRef } from 'react';
import { useIsUnsent } from '../../api/device';
import { MayOpenContext } from '../../display/links';
import { Callout } from '../../feedback/states';
import { formatCount } from '../list-operation';
import { isOpen, type RowResult, type RunState, type Standing } from './bulk-run';
import type { BulkAction } from './bulk-work';
import type { SelectedRow } from './use-selection';

export interface RowNaming {
  nameOf: (row: SelectedRow) => string;
  rowLink?: (row: never) => string | undefined;
}

interface BulkResultProps extends RowNaming {
  action: BulkAction;
  state: RunState;
  onStop: () => void;
  onGoOn: () => void;
  onClose: () => void;
}

const HEADINGS: [Standing, string][] = [
  ['refused', 'Refused'],
  ['partly', 'Done in part'],
  ['unsure', 'No answer'],
  ['untried', 'Not tried'],
];

/** The second click of a double click was meant for the button that stood here before. */
function onFirstClick(act: () => void): (event: MouseEvent) => void {
  return ({ detail }) => {
    if (detail <= 1) act();
  };
}

export function BulkResult({ action, state, onStop, onGoOn, onClose, ...naming }: BulkResultProps): ReactElement {
  const { results, isRunning, interruption } = state;
  const standingAt = (wanted: Standing): RowResult[] => results.filter(({ standing }) => standing === wanted);
  const open = results.filter(isOpen).length;
  const isUnsent = useIsUnsent(...standingAt('done').map(({ row }) => row.id));
  const done = action.steps.map((step) => step.done).join(' and ');

  // The button that was pressed has gone, and the keyboard must not be left nowhere.
  const summary = useRef<HTMLDivElement>(null);
  useEffect(() => summary.current?.focus(), [isRunning]);

  return (
    <Stack gap="4" pb="4">
      <Box ref={summary} tabIndex={-1} outline="none" fontWeight="medium">
        {isRunning
          ? `Working: ${formatCount(results.length - open)} of ${formatCount(results.length)}`
          : `${formatCount(standingAt('done').length)} of ${formatCount(results.length)} ${done}.`}
      </Box>
      {isRunning ? (
        <Progress.Root size="sm" value={results.length - open} max={results.length}>
          <Progress.Track aria-label="Progress">
            <Progress.Range transition="none" />
          </Progress.Track>
        </Progress.Root>
      ) : (
        <>
          {interruption && (
            <Callout status="warning" title="It stopped half-way">
              {interruption} Going on does nothing twice.
            </Callout>
          )}
          {isUnsent && <Callout status="info">Some wait in the outbox, and shore will check them too.</Callout>}
          {HEADINGS.map(([standing, heading]) => (
            <Results key={standing} heading={heading} results={standingAt(standing)} {...naming} />
          ))}
        </>
      )}
      <Flex gap="2" justify="end" wrap="wrap">
        {isRunning ? (
          <Button key="stop" variant="outline" onClick={onFirstClick(onStop)}>
            Stop
          </Button>
        ) : (
          <>
            <Button variant={open > 0 ? 'ghost' : 'solid'} onClick={onFirstClick(onClose)}>
              Done
            </Button>
            {open > 0 && <Button onClick={onFirstClick(onGoOn)}>Go on with {formatCount(open)}</Button>}
          </>
        )}
      </Flex>
    </Stack>
  );
}

function Results(props: RowNaming & { heading: string; results: readonly RowResult[] }): ReactNode {
  const { heading, results, nameOf, rowLink } = props;
  const mayOpen = use(MayOpenContext);
  if (results.length === 0) return null;
  return (
    <Stack gap="1.5">
      <Heading as="h3" size="sm">
        {heading}: {formatCount(results.length)}
      </Heading>
      <Stack as="ul" gap="2" maxH="64" overflowY="auto" overflowWrap="anywhere" tabIndex={0} aria-label={heading}>
        {results.map(({ row, reason }) => {
          const to = rowLink?.(row as never);
          return (
            <li key={row.id}>
              {/* In another tab, so that this result stays. */}
              {to && mayOpen(to) ? (
                <Link href={to} target="_blank" color="sea.fg">
                  {nameOf(row)}
                </Link>
              ) : (
                nameOf(row)
              )}
              <Text color="fg.muted">{reason}</Text>
            </li>
          );
        })}
      </Stack>
    </Stack>
  );
}

import { Box, Button, Flex, Text, Wrap } from '@chakra-ui/react';
import { type BankTransaction, bankTransactions, pages } from '@fairlead/contracts';
import {
  type Column,
  DataTable,
  Empty,
  formatDay,
  LinkButton,
  ListBar,
  Money,
  notifyOfProblem,
  NoWrap,
  Panel,
  RecordLink,
  Subline,
  useList,
  VerbButton,
  type View,
  write,
} from '@fairlead/web-kit';
import { Landmark } from 'lucide-react';
import {
  type KeyboardEvent,
  type MouseEvent,
  type ReactElement,
  type ReactNode,
  useEffect,
  useRef,
  useState,
} from 'react';
import { useSearchParams } from 'react-router';

const views: View[] = [
  { label: 'To match', filters: { status: 'unmatched' } },
  { label: 'Matched', filters: { status: 'matched' } },
];

const STOP = '[data-line-action]';

function neighbourOf(button: Element, step: number): HTMLElement | undefined {
  const stops = [...document.querySelectorAll<HTMLElement>(STOP)];
  return stops[stops.findIndex((stop) => stop === button) + step];
}

function moveByArrow(event: KeyboardEvent): void {
  const step = { ArrowDown: 1, ArrowUp: -1 }[event.key];
  const from = (event.target as Element).closest(STOP);
  // A key that is held down must not confirm line after line.
  if (event.key === 'Enter' && event.repeat) event.preventDefault();
  if (!step || !from) return;
  event.preventDefault();
  neighbourOf(from, step)?.focus();
}

function LineAction({ line }: { line: BankTransaction }): ReactNode {
  const { id, version, suggestion, actions } = line;
  const [sentAt, setSentAt] = useState<number>();
  if (actions.includes('unmatch')) {
    return (
      <VerbButton
        operation={bankTransactions.unmatch}
        record={line}
        size="xs"
        variant="ghost"
        label="Undo"
        done="The match is undone"
      />
    );
  }
  if (!actions.includes('match')) return null;
  if (!suggestion) {
    return (
      <LinkButton data-line-action={id} size="xs" variant="outline" to={pages.bankTransaction(id)}>
        Match
      </LinkButton>
    );
  }

  function confirm({ currentTarget, detail }: MouseEvent): void {
    // The second click of a double click may land on the line that has moved up.
    if (detail > 1) return;
    if (detail === 0) neighbourOf(currentTarget, 1)?.focus();
    setSentAt(version);
    write(bankTransactions.match, { id, version, ...suggestion?.match }).catch((error: unknown) => {
      setSentAt(undefined);
      notifyOfProblem(error);
    });
  }
  return (
    <Button
      data-line-action={id}
      size="xs"
      variant={suggestion.sure ? 'solid' : 'outline'}
      loading={sentAt === version}
      onClick={confirm}
    >
      Confirm
    </Button>
  );
}

export function MatchedTo({ line }: { line: BankTransaction }): ReactElement {
  return (
    <Wrap columnGap="3" rowGap="0">
      {line.matchedTo.map(({ id, number, page }) => (
        <RecordLink key={id} to={page}>
          <NoWrap>{number}</NoWrap>
        </RecordLink>
      ))}
    </Wrap>
  );
}

function Is({ line }: { line: BankTransaction }): ReactElement {
  const { suggestion } = line;
  if (!suggestion) return <MatchedTo line={line} />;
  return (
    <>
      {suggestion.summary}
      <Subline>{`${suggestion.sure ? 'Sure' : 'Check it'}. ${suggestion.why}`}</Subline>
    </>
  );
}

const columns: Column<BankTransaction>[] = [
  {
    header: 'Bank line',
    sort: 'date',
    cell: ({ date, name, text }) => (
      <Box overflowWrap="anywhere">
        {name ?? (text.slice(0, 60) || 'No description')}
        <Subline>
          {[formatDay(date), name ? text.slice(0, 90) : text.slice(60, 150)].filter(Boolean).join(' · ')}
        </Subline>
      </Box>
    ),
  },
  {
    header: 'Amount',
    sort: 'amount',
    align: 'end',
    cell: ({ amount, currency }) => <Money amount={amount} currency={currency} />,
  },
  {
    header: 'What it is',
    cell: (line) => (
      <Flex gap="2" align={{ md: 'center' }} justify="space-between" direction={{ base: 'column', md: 'row' }}>
        <Box overflowWrap="anywhere">
          <Is line={line} />
        </Box>
        <LineAction line={line} />
      </Flex>
    ),
  },
];

export function LinesTable({ bankAccountId }: { bankAccountId: string }): ReactElement {
  const status = useSearchParams()[0].has('status') ? undefined : ('unmatched' as const);
  const found = useList(bankTransactions.list, { bankAccountId, ...(status && { status }) });
  const list: typeof found = { ...found, fixed: { bankAccountId }, filters: { status, ...found.filters } };
  // The table is drawn afresh when its first line leaves, and the keyboard must keep its place.
  const focusedId = useRef<string>(undefined);
  const rows = found.query.data?.items;
  useEffect(() => {
    if (document.activeElement !== document.body) return;
    document
      .querySelector<HTMLElement>(`[data-line-action="${focusedId.current ?? ''}"]`)
      ?.focus({ preventScroll: true });
  }, [rows]);
  const isDone =
    list.filters.status === 'unmatched' &&
    !list.filters.q &&
    !list.previousPage &&
    found.query.currentData?.total === 0;
  return (
    <>
      <ListBar list={list} views={views} searchLabel="Search name or amount" />
      <Box onKeyDown={moveByArrow} onFocus={({ target }) => (focusedId.current = target.dataset.lineAction)}>
        {isDone ? (
          <Panel>
            <Empty icon={Landmark} title="Nothing to match">
              Import a statement, and its lines are listed here with what they seem to pay.
            </Empty>
          </Panel>
        ) : (
          <DataTable list={list} columns={columns} rowLink={({ id }) => pages.bankTransaction(id)} empty={null} />
        )}
        <Text hideBelow="md" mt="2" color="fg.muted" fontSize="xs">
          On a line's button, Enter confirms it and moves on, and the arrow keys go up and down. Open a line to match it
          in another way.
        </Text>
      </Box>
    </>
  );
}

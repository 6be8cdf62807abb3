import { Box, Button, Flex, Grid, Span } from '@chakra-ui/react';
import type { Page } from '@fairlead/contracts';
import { ChevronLeft, CircleCheck } from 'lucide-react';
import { type ReactElement, type ReactNode, useState } from 'react';
import { Link, useSearchParams } from 'react-router';
import type { QueryResult } from '../api/operations';
import { Empty, Loaded } from '../feedback/states';
import { Panel } from '../layout/panel';
import { formatCount } from '../lists/list-operation';

interface QueueProps<Row> {
  query: QueryResult<Page<Row>>;
  entry: (row: Row) => ReactNode;
  /** Call `moveOn` once the row has been dealt with. */
  preview: (row: Row, moveOn: () => void) => ReactNode;
  empty: ReactNode;
}

/** A list beside a preview. A phone shows one of the two at a time. */
export function Queue<Row extends { id: string }>({ query, entry, preview, empty }: QueueProps<Row>): ReactElement {
  const [search, setSearch] = useSearchParams();

  // Only the user changes what is shown, so a press never lands on an entry that has taken another's place.
  const [firstShownId, setFirstShownId] = useState<string>();
  const [dealtWithId, setDealtWithId] = useState<string>();
  const rows = query.currentData?.items ?? [];
  const isWaiting = (id?: string | null): boolean => rows.some((row) => row.id === id);
  const isOver = (id?: string | null): boolean => !id || (id === dealtWithId && !isWaiting(id));
  if (rows[0] && isOver(firstShownId)) setFirstShownId(rows[0].id);
  const chosenId = isOver(search.get('open')) ? null : search.get('open');

  function open(row: Row | undefined): void {
    setSearch(row ? { open: row.id } : {}, { replace: true });
    if (row) setFirstShownId(row.id);
  }

  function show({ items, total }: Page<Row>): ReactElement {
    if (items.length === 0) return <Panel>{empty}</Panel>;
    const shown = items.find(({ id }) => id === (chosenId ?? firstShownId));

    function moveOn(from: Row): void {
      setDealtWithId(from.id);
      setFirstShownId(from.id);
      open(items[items.indexOf(from) + 1]);
    }

    return (
      <Grid templateColumns={{ base: 'minmax(0, 1fr)', lg: '20rem minmax(0, 1fr)' }} gap="5" alignItems="start">
        <Box hideBelow={chosenId ? 'lg' : undefined}>
          <Panel flush title={`${formatCount(total)} waiting`}>
            <Box maxH={{ lg: 'calc(100dvh - 10rem)' }} overflowY="auto">
              {items.map((row) => (
                <Box
                  asChild
                  key={row.id}
                  display="block"
                  px="4"
                  py="2.5"
                  borderColor="border.muted"
                  _notLast={{ borderBottomWidth: '1px' }}
                  _hover={{ bg: 'bg.subtle' }}
                  lg={row === shown ? { bg: 'sea.subtle', boxShadow: 'inset 2px 0 {colors.sea.solid}' } : undefined}
                >
                  <Link to={`?open=${row.id}`} aria-current={row === shown}>
                    {entry(row)}
                  </Link>
                </Box>
              ))}
            </Box>
          </Panel>
        </Box>
        <Box key={shown?.id} hideBelow={chosenId ? undefined : 'lg'}>
          <Button hideFrom="lg" variant="ghost" ms="-3" mt="-3" onClick={() => setSearch({})}>
            <ChevronLeft /> All {formatCount(total)} waiting
          </Button>
          {shown ? (
            preview(shown, () => moveOn(shown))
          ) : (
            <Panel>
              <Empty
                icon={CircleCheck}
                title="That one has left the queue"
                action={<Button onClick={() => open(items[0])}>Show the next</Button>}
              >
                It has been decided or withdrawn.
              </Empty>
            </Panel>
          )}
        </Box>
      </Grid>
    );
  }
  return <Loaded query={query}>{show}</Loaded>;
}

export function QueueEntry({
  title,
  figure,
  detail,
  age,
}: Record<'title' | 'figure' | 'detail' | 'age', ReactNode>): ReactElement {
  return (
    <>
      <Flex justify="space-between" gap="3" fontWeight="medium">
        <Span truncate>{title}</Span>
        {figure}
      </Flex>
      <Flex justify="space-between" gap="3" fontSize="xs" color="fg.muted">
        <span>{detail}</span>
        {age}
      </Flex>
    </>
  );
}

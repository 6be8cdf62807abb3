import { Box, Button, Stack, Text } from '@chakra-ui/react';
import { type ImportRun, pages } from '@fairlead/contracts';
import {
  Callout,
  type Column,
  countsInWords,
  Empty,
  LinkButton,
  LoadingRows,
  Moment,
  Muted,
  Page,
  Panel,
  RowsTable,
} from '@fairlead/web-kit';
import { History } from 'lucide-react';
import type { ReactElement } from 'react';
import { KindTitle } from './kind-title';
import { entries, type Entry } from './moving-in';
import { RunActions } from './run-actions';
import { RunStatus } from './run-status';
import { RUNS_OF_AN_AREA, useHistory } from './use-history';

type Row = ImportRun & { entry: Entry };

const columns: Column<Row>[] = [
  {
    header: 'File',
    cell: ({ entry, fileName, startedAt }) => (
      <>
        <Box fontWeight="medium">
          <KindTitle entry={entry} />
        </Box>
        <Text color="fg.muted" fontSize="xs" overflowWrap="anywhere">
          {fileName}
        </Text>
        <Text color="fg.muted" fontSize="xs" hideFrom="md">
          <Moment at={startedAt} />
        </Text>
      </>
    ),
  },
  {
    header: 'When',
    from: 'md',
    cell: ({ startedAt }) => (
      <Text whiteSpace="nowrap">
        <Moment at={startedAt} />
      </Text>
    ),
  },
  {
    header: 'By',
    from: 'md',
    cell: ({ by }) => (
      <Text truncate maxW="48">
        {by.name}
      </Text>
    ),
  },
  {
    header: 'Outcome',
    cell: (run) => (
      <Stack
        direction={{ base: 'column', lg: 'row' }}
        align={{ base: 'start', lg: 'center' }}
        gap={{ base: '1', lg: '3' }}
      >
        <RunStatus run={run} />
        <Box>
          <Muted>{run.counts ? countsInWords(run.counts) : run.refusal}</Muted>
          {run.undoRefusal && <Text color="fg.error">{run.undoRefusal}</Text>}
        </Box>
        <RunActions run={run} kind={run.entry.kind} />
      </Stack>
    ),
  },
];

/** Answers "did that file go in?". */
export function HistoryPage(): ReactElement {
  const { runs, isTruncated, isLoading, failed } = useHistory();
  const rows = runs.flatMap((run) => {
    const entry = entries.find(({ kind }) => kind.name === run.kind);
    return entry ? { ...run, entry } : [];
  });

  return (
    <Page title="Import history" back={{ to: pages.imports, label: 'CSV templates' }}>
      {failed.length > 0 && (
        <Callout status="warning" title="Some imports may be missing">
          {failed[0]?.problem?.detail}{' '}
          <Button size="xs" variant="outline" onClick={() => failed.forEach(({ retry }) => retry())}>
            Try again
          </Button>
        </Callout>
      )}
      {isTruncated && (
        <Callout status="info">
          This shows the latest {RUNS_OF_AN_AREA} imports of each area. The audit trail has every file that went in.
        </Callout>
      )}
      <Panel flush>
        {rows.length > 0 && <RowsTable label="Imports" rows={rows} columns={columns} />}
        {rows.length === 0 && isLoading && <LoadingRows />}
        {rows.length === 0 && !isLoading && (
          <Empty
            icon={History}
            title="Nothing has been imported yet"
            action={<LinkButton to={pages.imports}>Choose a template</LinkButton>}
          />
        )}
      </Panel>
    </Page>
  );
}

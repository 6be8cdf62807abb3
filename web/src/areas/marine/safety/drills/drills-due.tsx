import { Box } from '@chakra-ui/react';
import { type DrillDue, drills, pages } from '@fairlead/contracts';
import {
  type Column,
  Day,
  formatDay,
  Loaded,
  Muted,
  Panel,
  RowsTable,
  Status,
  useRead,
  withFilters,
} from '@fairlead/web-kit';
import type { ReactElement, ReactNode } from 'react';

interface KindRow {
  id: string;
  name: string;
  own?: DrillDue;
  people: DrillDue[];
}

function Due({ row: { dueOn, overdue, afterSailing } }: { row: DrillDue }): ReactElement {
  if (overdue) return <Status tone="bad">{`Since ${formatDay(dueOn)}`}</Status>;
  return afterSailing ? <>Within 24 hours of sailing</> : <Day date={dueOn} />;
}

/** Those who are due sooner than the vessel is. */
function People({ own, people }: KindRow): ReactNode {
  const behind = people.filter(({ lastHeldOn, overdue }) => !own || overdue || lastHeldOn !== own.lastHeldOn);
  return behind.map(({ id, crewName, dueOn, overdue }) => (
    <Box key={id} color={overdue ? 'fg.error' : undefined}>
      {crewName}, {overdue ? 'overdue since' : 'by'} <Day date={dueOn} />
    </Box>
  ));
}

const columns: Column<KindRow>[] = [
  {
    header: 'Kind',
    cell: (row) => (
      <>
        {row.name}
        <Box hideFrom="md" fontSize="xs" fontWeight="normal">
          <People {...row} />
        </Box>
      </>
    ),
  },
  {
    header: 'Last held',
    from: 'md',
    cell: ({ own }) => own && (own.lastHeldOn ? <Day date={own.lastHeldOn} /> : <Muted>Never</Muted>),
  },
  { header: 'Due', cell: ({ own }) => (own ? <Due row={own} /> : <Muted>On joining</Muted>) },
  { header: 'Still to take part', from: 'md', cell: (row) => <People {...row} /> },
];

/** Which drills does she owe, and who of her crew? */
export function DrillsDuePanel({ vessel: { id: vesselId } }: { vessel: { id: string } }): ReactElement {
  const query = useRead(drills.due, { id: vesselId });
  const rowsOf = (due: DrillDue[]): KindRow[] =>
    [...new Map(due.map(({ kind, kindName }) => [kind, kindName]))].map(([id, name]) => ({
      id,
      name,
      own: due.find(({ kind, crewId }) => kind === id && !crewId),
      people: due.filter(({ kind, crewId }) => kind === id && crewId),
    }));
  return (
    <Panel flush title="Drills due">
      <Loaded query={query}>
        {({ items }) => (
          <RowsTable
            label="Drills due"
            rows={rowsOf(items)}
            columns={columns}
            rowLink={({ id: kind }) => withFilters(pages.drill('new'), { vesselId, kind })}
          />
        )}
      </Loaded>
    </Panel>
  );
}

import { jobLogs, type MissingLog, pages } from '@fairlead/contracts';
import { type Column, Day, Panel, RowsTable, Status, TruncationNote, useMay, useRead } from '@fairlead/web-kit';
import type { ReactNode } from 'react';

const columns: Column<MissingLog>[] = [
  { header: 'Day', cell: ({ date }) => <Day date={date} /> },
  { header: 'Vessel or asset', cell: ({ assetName }) => assetName },
];
const jobsColumn: Column<MissingLog> = { header: 'Booked for', from: 'md', cell: ({ jobNumbers }) => jobNumbers };

/** The booked days that nobody has logged. With none, there is no panel. */
export function MissingDays({ assetId, jobId }: { assetId?: string; jobId?: string }): ReactNode {
  const { items = [], total = 0 } = useRead(jobLogs.missing, { assetId, jobId }).currentData ?? {};
  const mayWrite = useMay()('job-log.write');
  if (total === 0) return null;
  return (
    <Panel flush title="Days with no log" action={<Status tone="bad">{total} missing</Status>}>
      <RowsTable
        label="Days with no log"
        rows={items}
        columns={jobId ? columns : [...columns, jobsColumn]}
        rowLink={mayWrite ? (day) => pages.newJobLog(day.assetId, day.date) : undefined}
        maxHeight="11.5rem"
      />
      <TruncationNote shown={items.length} total={total} which="latest" />
    </Panel>
  );
}

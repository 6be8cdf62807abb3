import { harbourCharges, pages, type UnbilledShare } from '@fairlead/contracts';
import { type Column, Day, Money, NameAndCode, NoRows, Panel, RowsTable, useRead } from '@fairlead/web-kit';
import type { ReactNode } from 'react';

const columns: Column<UnbilledShare>[] = [
  { header: 'Job', cell: ({ shipName, jobNumber }) => <NameAndCode name={shipName} code={jobNumber} /> },
  { header: 'Ended', from: 'md', cell: ({ endedOn }) => <Day date={endedOn} /> },
  { header: 'Payer', from: 'sm', cell: ({ customerName }) => customerName },
  { header: 'Invoiced', cell: ({ obstacle, weekly }) => obstacle ?? (weekly ? "In Monday's run" : 'From its page') },
  {
    header: 'Net',
    align: 'end',
    cell: ({ net, currency }) => net && currency && <Money amount={net} currency={currency} />,
  },
];

/** Which harbour jobs have ended, and are on no invoice? */
export function HarbourJobsPanel(): ReactNode {
  const { items = [], more } = useRead(harbourCharges.unbilled, {}).data ?? {};
  if (items.length === 0) return null;
  return (
    <Panel flush title="Harbour jobs to invoice">
      <RowsTable
        label="Harbour jobs to invoice"
        rows={items}
        columns={columns}
        rowLink={({ jobId }) => pages.job(jobId)}
      />
      {more && <NoRows>These are the oldest. The rest show as these are invoiced.</NoRows>}
    </Panel>
  );
}

import { Box } from '@chakra-ui/react';
import { financialReports, type OwedRow } from '@fairlead/contracts';
import {
  type Column,
  DataTable,
  Day,
  Empty,
  formatDayCount,
  Money,
  NameAndCode,
  NoWrap,
  SearchBox,
  Status,
  useList,
} from '@fairlead/web-kit';
import { CircleCheck } from 'lucide-react';
import type { ReactElement } from 'react';
import { FilterChip } from '../../../shared/reports/record-filters';
import { ReportPage } from '../../../shared/reports/report-page';

function OwedStatus({ row: { held, daysOverdue, balance } }: { row: OwedRow }): ReactElement {
  if (held) return <Status tone="bad">Held</Status>;
  if (Number(balance) < 0) return <Status tone="waiting">Credit</Status>;
  if (daysOverdue > 0) return <Status tone="bad">{formatDayCount(daysOverdue)} overdue</Status>;
  return <Status tone="moving">Not due</Status>;
}

export function OwedPage(): ReactElement {
  const report = useList(financialReports.owedToVendors);
  const { currency, totals, items } = report.query.data ?? {};
  const { partyId, currency: only } = report.filters;
  const columns: Column<OwedRow>[] = [
    {
      header: 'Document',
      cell: ({ number, vendorNumber }) => <NameAndCode name={<NoWrap>{number}</NoWrap>} code={vendorNumber} />,
    },
    { header: 'Vendor', sort: 'vendorName', from: 'md', cell: ({ vendorName }) => vendorName },
    { header: 'Date', from: 'lg', cell: ({ date }) => <Day date={date} /> },
    { header: 'Due', sort: 'dueOn', from: 'sm', cell: ({ dueOn }) => dueOn && <Day date={dueOn} /> },
    { header: 'Status', from: 'sm', cell: (row) => <OwedStatus row={row} /> },
    {
      header: 'Balance',
      sort: 'balance',
      align: 'end',
      cell: (row) => (
        <>
          <Money amount={row.balance} currency={currency} />
          <Box hideFrom="sm">
            <OwedStatus row={row} />
          </Box>
        </>
      ),
    },
  ];

  return (
    <ReportPage
      report={report}
      method={
        'Each bill and credit that had a balance at the end of that day. A held bill differs from its order, and ' +
        "can't be paid until it matches or is released."
      }
      filters={
        <>
          <SearchBox list={report} label="Search number or vendor" />
          {partyId && (
            <FilterChip
              label="Vendor"
              name={items?.[0]?.vendorName ?? 'One'}
              onClear={() => report.set({ partyId: undefined })}
            />
          )}
          {only && <FilterChip label="Currency" name={only} onClear={() => report.set({ currency: undefined })} />}
        </>
      }
    >
      <DataTable
        list={report}
        columns={columns}
        rowLink={({ page }) => page}
        totals={
          totals && (
            <strong>
              Held <Money amount={totals.held} currency={currency} /> · Balance{' '}
              <Money amount={totals.balance} currency={currency} />
            </strong>
          )
        }
        empty={<Empty icon={CircleCheck} title="Nothing is owed" />}
      />
    </ReportPage>
  );
}

import { costHeadings, costKinds, type CostRow, costs } from '@fairlead/contracts';
import {
  type Column,
  DataTable,
  Day,
  Empty,
  Money,
  NameAndCode,
  SearchBox,
  SelectFilter,
  useList,
} from '@fairlead/web-kit';
import { ReceiptText } from 'lucide-react';
import type { ReactElement } from 'react';
import { UnpricedFuel } from '../../../shared/reports/cost-links';
import { FilterChip, pickers } from '../../../shared/reports/record-filters';
import { ReportPage } from '../../../shared/reports/report-page';

const kinds = Object.entries(costKinds).map(([value, label]) => ({ value, label }));

const columns: Column<CostRow>[] = [
  {
    header: 'Document',
    cell: ({ documentNumber, description }) => <NameAndCode name={documentNumber} code={description} />,
  },
  { header: 'Date', sort: 'date', from: 'sm', cell: ({ date }) => <Day date={date} /> },
  { header: 'Kind', from: 'md', cell: ({ kind }) => costKinds[kind] },
  {
    header: 'For',
    from: 'lg',
    cell: ({ assetName, vesselName, workOrderNumber, jobNumber }) => (
      <NameAndCode
        name={assetName ?? vesselName ?? ''}
        code={[workOrderNumber, jobNumber].filter(Boolean).join(', ')}
      />
    ),
  },
  { header: 'Vendor', from: 'xl', cell: ({ vendorName }) => vendorName },
  { header: 'Cost', sort: 'amount', align: 'end', cell: ({ amount }) => <Money amount={amount} /> },
];

export function CostsPage(): ReactElement {
  const report = useList(costs.rows);
  const { totals, unpricedLitres } = report.query.data ?? {};
  const heading = Object.entries(costHeadings).find(([name]) => name === report.filters.heading)?.[1];
  return (
    <ReportPage
      report={report}
      pickers={[pickers.vessel, pickers.division]}
      filters={
        <>
          <SelectFilter list={report} name="kind" noun="kind" options={kinds} />
          <SearchBox list={report} label="Search document or asset" />
          {report.filters.servicesOnly && (
            <FilterChip label="Only" name="Services" onClear={() => report.set({ servicesOnly: undefined })} />
          )}
          {heading && <FilterChip label="Under" name={heading} onClear={() => report.set({ heading: undefined })} />}
        </>
      }
      method={
        "The journal's costs, one row for each document and day. A correction of the same day is part of its row, " +
        'and the journal has each line. An ordered service counts as it was received until its bill takes its ' +
        'place.'
      }
    >
      <UnpricedFuel litres={unpricedLitres} />
      <DataTable
        list={report}
        columns={columns}
        rowLink={({ page }) => page}
        totals={
          totals && (
            <strong>
              Cost <Money amount={totals.amount} />
            </strong>
          )
        }
        empty={
          <Empty icon={ReceiptText} title="No costs yet">
            Bills, parts, labour, fuel and premiums count here as they are recorded.
          </Empty>
        }
      />
    </ReportPage>
  );
}

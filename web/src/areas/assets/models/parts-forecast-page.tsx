import { Stack } from '@chakra-ui/react';
import { type PartNeed, sparesReports } from '@fairlead/contracts';
import { decimal, plain } from '@fairlead/money';
import {
  Callout,
  type Column,
  DataTable,
  Day,
  Empty,
  formatDay,
  formatDayCount,
  formatQuantity,
  Muted,
  named,
  Quantity,
  SearchBox,
  SelectFilter,
  Status,
  Subline,
  useList,
  useToday,
} from '@fairlead/web-kit';
import { PackageCheck } from 'lucide-react';
import type { ReactElement, ReactNode } from 'react';
import { AskForButton } from '../../../shared/purchasing/ask-for';
import { Goods } from '../../../shared/purchasing/order-lines';
import { pickers } from '../../../shared/reports/record-filters';
import { ReportPage } from '../../../shared/reports/report-page';

const figureColumn = (header: string, field: 'needed' | 'inStock' | 'onOrder'): Column<PartNeed> => ({
  header,
  align: 'end',
  from: 'md',
  cell: (need) => formatQuantity(need[field]),
});

function OrderBy({ need: { orderBy, shortOn, leadDays } }: { need: PartNeed }): ReactElement {
  const today = useToday();
  if (!orderBy || !shortOn) return <Muted>Covered</Muted>;
  return (
    <>
      {orderBy < today ? <Status tone="bad">Overdue</Status> : <Day date={orderBy} />}
      <Subline>
        Needed {formatDay(shortOn)}, {leadDays === null ? 'no lead time known' : `takes ${formatDayCount(leadDays)}`}
      </Subline>
    </>
  );
}

function Asking({ need }: { need: PartNeed }): ReactNode {
  const { warehouseId, warehouseName, short, requested, shortOn, unitCode } = need;
  if (!shortOn) return null;
  const rest = decimal(short).minus(requested);
  const proposal = {
    warehouse: named(warehouseId, warehouseName),
    neededBy: shortOn,
    note: 'For work that is coming',
    lines: [{ ...need, quantity: plain(rest) }],
  };
  return (
    <Stack gap="1" align="end">
      <Quantity value={short} unit={unitCode} />
      {rest.greaterThan(0) ? (
        <AskForButton variant="outline" proposal={proposal}>
          Ask for it
        </AskForButton>
      ) : (
        <Muted>Asked for</Muted>
      )}
    </Stack>
  );
}

const columns: Column<PartNeed>[] = [
  {
    header: 'Part',
    sort: 'itemName',
    cell: (need) => (
      <>
        <Goods {...need} />
        <Subline>{need.warehouseName}</Subline>
      </>
    ),
  },
  figureColumn('Needed', 'needed'),
  figureColumn('In stock', 'inStock'),
  figureColumn('On order', 'onOrder'),
  { header: 'Order by', sort: 'orderBy', cell: (need) => <OrderBy need={need} /> },
  { header: 'Short', align: 'end', cell: (need) => <Asking need={need} /> },
];

const COVER = [
  { value: 'true', label: 'Short' },
  { value: 'false', label: 'Covered' },
];

export function PartsForecastPage(): ReactElement {
  const report = useList(sparesReports.forecast);
  const unforecast = report.query.data?.unforecast ?? 0;
  return (
    <ReportPage
      report={report}
      pickers={[pickers.vessel, pickers.warehouse]}
      filters={
        <>
          <SelectFilter list={report} name="short" noun="status" options={COVER} />
          <SearchBox list={report} label="Search parts" />
        </>
      }
      method="Schedules by date, or by each meter's recent rate of use, and open work orders. A part must be ordered its lead
        time before the first job that would lack it. The lead time is that of a price list in force, or else the item's own."
    >
      {unforecast > 0 && (
        <Callout status="warning">
          Left out, since their meters have no rate of use yet: {unforecast} of the schedules that use parts.
        </Callout>
      )}
      <DataTable
        list={report}
        columns={columns}
        empty={
          <Empty icon={PackageCheck} title="No part is needed">
            Parts appear here once schedules or work orders list them.
          </Empty>
        }
      />
    </ReportPage>
  );
}

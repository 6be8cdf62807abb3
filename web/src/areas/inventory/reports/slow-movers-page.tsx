import { inventoryReports, USUAL_IDLE_DAYS } from '@fairlead/contracts';
import { Day, Empty, type List, Muted, Select, useList } from '@fairlead/web-kit';
import { CircleCheck } from 'lucide-react';
import type { ReactElement } from 'react';
import { BreakdownTable, type Groupings } from '../../../shared/reports/breakdown-table';
import { narrowing } from '../../../shared/reports/drill-down';
import { count, money, textColumn } from '../../../shared/reports/figures';
import { pickers } from '../../../shared/reports/record-filters';
import { ReportPage } from '../../../shared/reports/report-page';
import { Totals } from '../../../shared/reports/totals';
import { itemColumn, onHandColumn, stockCard } from './item-columns';

const value = money('value', 'Tied up');
const overAYear = money('overAYear', 'Idle over a year', { from: 'md' });
const neverUsed = money('neverUsed', 'Never used', { from: 'md' });
const items = count('items', 'Items', { from: 'sm' });

const groupings: Groupings<typeof inventoryReports.slowMovers> = {
  item: {
    behind: ({ itemId, warehouseId }) => stockCard({ itemId, warehouseId }),
    first: itemColumn,
    details: [
      textColumn('warehouseName', 'Warehouse', 'md'),
      {
        header: 'Last used',
        sort: 'lastUsedOn',
        from: 'lg',
        cell: ({ lastUsedOn }) => (lastUsedOn ? <Day date={lastUsedOn} /> : <Muted>Never</Muted>),
      },
      onHandColumn,
    ],
    figures: [count('daysIdle', 'Days idle'), value],
  },
  warehouse: { behind: narrowing('warehouseId', 'item') },
  category: { behind: narrowing('category', 'item') },
};

function IdleFilter({ list }: { list: List }): ReactElement {
  const chosen = list.filters.idleDays ?? String(USUAL_IDLE_DAYS);
  const spans = [...new Set(['30', '90', '180', '365', '730', chosen])];
  return (
    <Select
      w={{ base: 'full', sm: '52' }}
      label="Days unused"
      value={chosen}
      options={spans.map((days) => ({ value: days, label: `Unused for ${days} days` }))}
      onChange={(idleDays) => list.set({ idleDays })}
    />
  );
}

export function SlowMoversPage(): ReactElement {
  const report = useList(inventoryReports.slowMovers);
  return (
    <ReportPage
      report={report}
      pickers={[pickers.warehouse, pickers.category, pickers.division]}
      filters={<IdleFilter list={report} />}
      method="An item is used when it is issued or sent on from that warehouse. One that never was is idle from the day
        that it first came in."
    >
      <Totals report={report} headline={value} figures={[overAYear, neverUsed, items]} />
      <BreakdownTable
        report={report}
        groupings={groupings}
        bars={{ header: 'Share', parts: [value], kind: 'share' }}
        figures={[items, neverUsed, overAYear, value]}
        searchLabel="Search item or warehouse"
        empty={<Empty icon={CircleCheck} title={`Nothing has lain unused for ${USUAL_IDLE_DAYS} days`} />}
      />
    </ReportPage>
  );
}

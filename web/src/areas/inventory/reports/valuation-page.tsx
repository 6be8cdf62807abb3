import { inventoryReports } from '@fairlead/contracts';
import { Empty, useList } from '@fairlead/web-kit';
import { Boxes } from 'lucide-react';
import type { ReactElement } from 'react';
import { BreakdownTable, type Groupings } from '../../../shared/reports/breakdown-table';
import { narrowing } from '../../../shared/reports/drill-down';
import { count, money } from '../../../shared/reports/figures';
import { pickers } from '../../../shared/reports/record-filters';
import { ReportPage } from '../../../shared/reports/report-page';
import { Totals } from '../../../shared/reports/totals';
import { itemColumn, onHandColumn, stockCard } from './item-columns';

const value = money('value', 'Value');
const inTransit = money('inTransitValue', 'In transit', { from: 'md' });
const items = count('items', 'Items', { from: 'sm' });

const groupings: Groupings<typeof inventoryReports.stockValuation> = {
  warehouse: { behind: narrowing('warehouseId', 'item') },
  category: { behind: narrowing('category', 'item') },
  item: {
    behind: ({ id }, { filters, query }) =>
      stockCard({ itemId: id, warehouseId: filters.warehouseId, to: query.data?.dates.asOf }),
    first: itemColumn,
    details: [onHandColumn],
    figures: [inTransit, value],
  },
};

export function ValuationPage(): ReactElement {
  const report = useList(inventoryReports.stockValuation);
  return (
    <ReportPage
      report={report}
      pickers={[pickers.warehouse, pickers.category, pickers.division]}
      method="The sum of the stock ledger at the end of the day. Goods in transit are not in the value, and stand under
        the warehouse that they are bound for."
    >
      <Totals report={report} headline={value} figures={[inTransit, items]} />
      <BreakdownTable
        report={report}
        groupings={groupings}
        bars={{ header: 'Share', parts: [value], kind: 'share' }}
        figures={[items, inTransit, value]}
        searchLabel="Search item or warehouse"
        empty={
          <Empty icon={Boxes} title="No stock yet">
            Stock comes in with an opening balance or a goods receipt.
          </Empty>
        }
      />
    </ReportPage>
  );
}

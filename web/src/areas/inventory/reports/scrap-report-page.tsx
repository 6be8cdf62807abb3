import { inventoryReports, pages } from '@fairlead/contracts';
import { Empty, useList } from '@fairlead/web-kit';
import { Trash2 } from 'lucide-react';
import type { ReactElement } from 'react';
import { BreakdownTable, byMonth, type Groupings, numberColumn } from '../../../shared/reports/breakdown-table';
import { narrowing, opening } from '../../../shared/reports/drill-down';
import { count, dayColumn, money, shades } from '../../../shared/reports/figures';
import { MonthChart } from '../../../shared/reports/month-chart';
import { pickers } from '../../../shared/reports/record-filters';
import { ReportPage } from '../../../shared/reports/report-page';
import { Totals } from '../../../shared/reports/totals';
import { itemColumn } from './item-columns';

const writtenOff = money('value', 'Written off');
const loss = money('loss', 'Loss', { colour: shades.first, from: 'md' });
const proceeds = money('proceeds', 'Proceeds', { colour: shades.second, from: 'md' });
const requests = count('requests', 'Requests', { from: 'sm' });

const groupings: Groupings<typeof inventoryReports.scrap> = {
  item: { behind: narrowing('itemId', 'request'), first: itemColumn },
  warehouse: { behind: narrowing('warehouseId', 'request') },
  method: { behind: narrowing('methodId', 'request') },
  month: byMonth('request'),
  request: {
    behind: opening(pages.scrapRequest),
    first: numberColumn('Request', ({ reason }) => reason),
    details: [dayColumn('date', 'Date', 'sm')],
    figures: [proceeds, loss, writtenOff],
  },
};

export function ScrapReportPage(): ReactElement {
  const report = useList(inventoryReports.scrap);
  return (
    <ReportPage
      report={report}
      pickers={[pickers.warehouse, pickers.division]}
      method="At the cost and on the day that the ledger wrote it off, leaving out what was reversed. A request's
        proceeds are shared among its items by their value."
    >
      <Totals report={report} headline={writtenOff} figures={[loss, proceeds, requests]}>
        <MonthChart report={report} title="Scrap in each month" parts={[loss, proceeds]} behind="request" />
      </Totals>
      <BreakdownTable
        report={report}
        groupings={groupings}
        bars={{ header: 'Share', parts: [writtenOff], kind: 'share' }}
        figures={[requests, proceeds, loss, writtenOff]}
        searchLabel="Search item or reason"
        empty={
          <Empty icon={Trash2} title="Nothing has been scrapped">
            A scrap request counts here once it is approved.
          </Empty>
        }
      />
    </ReportPage>
  );
}

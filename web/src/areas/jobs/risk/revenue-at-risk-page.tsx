import { Box } from '@chakra-ui/react';
import { BOARD_DAYS, riskReports } from '@fairlead/contracts';
import { Callout, DataTable, Empty, formatDayCount, Money, Muted, Panel, SearchBox, useList } from '@fairlead/web-kit';
import { ShieldCheck } from 'lucide-react';
import type { ReactElement } from 'react';
import { riskColumns } from '../../../shared/jobs/risk-columns';
import { pickers } from '../../../shared/reports/record-filters';
import { ReportPage } from '../../../shared/reports/report-page';

/** What must be put right first, so that booked work is not lost? */
export function RevenueAtRiskPage(): ReactElement {
  const report = useList(riskReports.revenue);
  const totals = report.query.data?.totals;
  return (
    <ReportPage
      report={report}
      pickers={[pickers.vessel]}
      filters={<SearchBox list={report} label="Search causes" />}
      method="Each booked day on which the vessel would not be ready, at its contract's working rate, hire rate or
        tariff. A cause shows all the days that it stops, and the total counts a day with several causes once."
    >
      {totals && totals.days > 0 && (
        <Panel>
          <Box fontSize="2xl" fontWeight="semibold" lineHeight="short" letterSpacing="tight">
            <Money amount={totals.amount} />
          </Box>
          <Muted>at risk, on {formatDayCount(totals.days)} of booked work</Muted>
        </Panel>
      )}
      {totals && totals.unpricedDays > 0 && (
        <Callout status="warning">
          The amount leaves out work on {formatDayCount(totals.unpricedDays)} that has no rate.
        </Callout>
      )}
      <DataTable
        list={report}
        columns={riskColumns}
        empty={
          <Empty icon={ShieldCheck} title="Nothing is at risk">
            Every vessel would be ready on each day that she is booked for in the next {BOARD_DAYS}.
          </Empty>
        }
      />
    </ReportPage>
  );
}

import { complianceReports, pages } from '@fairlead/contracts';
import { Empty, useList } from '@fairlead/web-kit';
import { Umbrella } from 'lucide-react';
import type { ReactElement } from 'react';
import { BreakdownTable, type Groupings, numberColumn } from '../../../shared/reports/breakdown-table';
import { narrowing, opening } from '../../../shared/reports/drill-down';
import { count, dayColumn, money } from '../../../shared/reports/figures';
import { pickers } from '../../../shared/reports/record-filters';
import { ReportPage } from '../../../shared/reports/report-page';
import { Totals } from '../../../shared/reports/totals';

const premium = money('premium', 'Premium');
const claims = count('claims', 'Claims', { from: 'sm' });
const claimed = money('claimed', 'Claimed', { from: 'md' });
const paid = money('paid', 'Paid out', { from: 'md' });

const groupings: Groupings<typeof complianceReports.insuranceCost> = {
  vessel: { behind: narrowing('vesselAssetId', 'policy') },
  kind: { behind: narrowing('kind', 'policy') },
  policy: {
    behind: opening(pages.insurancePolicy),
    first: numberColumn('Policy', ({ insurer }) => insurer),
    details: [dayColumn('endsOn', 'Last day', 'xl')],
  },
};

export function PremiumsPage(): ReactElement {
  const report = useList(complianceReports.insuranceCost);
  return (
    <ReportPage
      report={report}
      pickers={[pickers.vessel, pickers.division]}
      method="A premium is split among its policy's assets by their insured values, or else evenly. It is spread over its days, and counts up to today
        unless a later day is given. A claim counts on its own date."
    >
      <Totals report={report} headline={premium} figures={[claims, claimed, paid]} />
      <BreakdownTable
        report={report}
        groupings={groupings}
        bars={{ header: 'Share', parts: [premium], kind: 'share' }}
        figures={[claims, claimed, paid, premium]}
        searchLabel="Search policy or insurer"
        empty={
          <Empty icon={Umbrella} title="No premiums or claims yet">
            A policy's premium counts here from its first day.
          </Empty>
        }
      />
    </ReportPage>
  );
}

import { maintenanceReports } from '@fairlead/contracts';
import { Empty, useList } from '@fairlead/web-kit';
import { Wrench } from 'lucide-react';
import type { ReactElement } from 'react';
import { BreakdownTable, type Groupings } from '../../../shared/reports/breakdown-table';
import { costsAt } from '../../../shared/reports/cost-links';
import { money, shades } from '../../../shared/reports/figures';
import { MonthChart } from '../../../shared/reports/month-chart';
import { pickers } from '../../../shared/reports/record-filters';
import { ReportPage } from '../../../shared/reports/report-page';
import { Totals } from '../../../shared/reports/totals';
import { workGroupings } from './work-groupings';

const cost = money('cost', 'Cost');
const parts = money('parts', 'Parts', { colour: shades.first, from: 'md' });
const labour = money('labour', 'Labour', { colour: shades.second, from: 'md' });
const services = money('services', 'Services', { colour: shades.third, from: 'lg' });
const outside = money('outside', 'Outside costs', { colour: shades.fourth, from: 'lg' });
const figures = [parts, labour, services, outside, cost];

const groupings: Groupings<typeof maintenanceReports.cost> = {
  ...workGroupings,
  'work-order': {
    ...workGroupings['work-order'],
    figures,
    behind: ({ id }, { filters: { period, from, to, divisionId, vesselAssetId, assetId } }) =>
      costsAt({ period, from, to, divisionId, vesselAssetId, assetId, heading: 'maintenance', workOrderId: id }),
  },
};

export function MaintenanceCostPage(): ReactElement {
  const report = useList(maintenanceReports.cost);
  return (
    <ReportPage
      report={report}
      pickers={[pickers.vessel, pickers.division]}
      method={
        "The journal's parts, labour, services and outside costs of each asset. A service counts as billed, or as " +
        'received until then. What was issued or received straight to an asset stands under “No work order”. An ' +
        'asset that moves takes its history along.'
      }
    >
      <Totals report={report} headline={cost} figures={[parts, labour, services, outside]}>
        <MonthChart
          report={report}
          title="Maintenance cost in each month"
          parts={[parts, labour, services, outside]}
          behind="work-order"
        />
      </Totals>
      <BreakdownTable
        report={report}
        groupings={groupings}
        bars={{ header: 'Share', parts: [parts, labour, services, outside], kind: 'share' }}
        figures={figures}
        searchLabel="Search asset or work order"
        empty={
          <Empty icon={Wrench} title="No maintenance cost yet">
            Labour, parts and services count here as they are recorded on an asset.
          </Empty>
        }
      />
    </ReportPage>
  );
}

import { fleetReports, pages } from '@fairlead/contracts';
import {
  type Column,
  DataTable,
  Empty,
  type Filters,
  RecordLink,
  type RowOf,
  useList,
  withFilters,
} from '@fairlead/web-kit';
import { Ship } from 'lucide-react';
import type { ReactElement } from 'react';
import { paths } from '../../../shared/billing/paths';
import { barColumn } from '../../../shared/reports/bars';
import type { Figures } from '../../../shared/reports/breakdown';
import { nameColumn } from '../../../shared/reports/breakdown-table';
import { UnpricedFuel } from '../../../shared/reports/cost-links';
import { groupedBy } from '../../../shared/reports/drill-down';
import { type Figure, figureColumn, money, shades } from '../../../shared/reports/figures';
import { pickers } from '../../../shared/reports/record-filters';
import { ReportPage } from '../../../shared/reports/report-page';
import { Totals } from '../../../shared/reports/totals';

type Vessel = RowOf<typeof fleetReports.vesselCosts>;

const cost = money('cost', 'Cost');
const fuel = money('fuel', 'Fuel', { colour: shades.first, from: 'md' });
const maintenance = money('maintenance', 'Maintenance', { colour: shades.second, from: 'md' });
const insurance = money('insurance', 'Insurance', { colour: shades.third, from: 'md' });
const bills = money('bills', 'Direct bills', { colour: shades.fourth, from: 'md' });
const other = money('other', 'Other', { colour: 'gray.700', from: 'lg' });
const revenue = money('revenue', 'Revenue');
const parts = [fuel, maintenance, insurance, bills, other];

export function VesselCostsPage(): ReactElement {
  const report = useList(fleetReports.vesselCosts);
  const { period, from, to } = report.filters;
  const { items = [], totals = {} } = report.query.data ?? {};

  /** Each figure is her row in another report, and opens that one. */
  function linked(figure: Figure, page: string, narrowed: Filters, filter = 'vesselAssetId'): Column<Vessel> {
    const column = figureColumn(figure);
    const behind = ({ id }: Vessel): string => withFilters(page, { period, from, to, [filter]: id, ...narrowed });
    return {
      ...column,
      cell: (vessel) =>
        Number((vessel as Figures)[figure.field]) === 0 ? (
          column.cell(vessel)
        ) : (
          <RecordLink to={behind(vessel)}>{column.cell(vessel)}</RecordLink>
        ),
    };
  }

  const columns: Column<Vessel>[] = [
    nameColumn('Vessel', ({ name }) => name),
    { ...barColumn({ header: 'Share', parts, kind: 'share' }, items, totals), from: 'xl' },
    linked(fuel, pages.report('fuel-and-co2'), groupedBy('log')),
    linked(maintenance, pages.report('maintenance-cost'), groupedBy('asset')),
    linked(insurance, pages.report('premiums-and-claims'), groupedBy('policy')),
    linked(bills, pages.report('direct-bills'), groupedBy('bill')),
    linked(other, pages.report('costs'), { heading: 'other' }),
    linked(cost, pages.report('costs'), {}),
    linked(revenue, paths.revenue, groupedBy('invoice'), 'assetId'),
  ];

  return (
    <ReportPage
      report={report}
      pickers={[pickers.division]}
      method={
        'Each figure is a sum of the journal, and opens its rows. Other costs are the parts and services of her ' +
        'jobs that name no asset. Wages are not kept in Fairlead, so they are not among the costs.'
      }
    >
      <Totals report={report} headline={cost} figures={[...parts, revenue]} parts={parts} />
      <UnpricedFuel litres={report.query.data?.totals.unpricedLitres} />
      <DataTable
        list={report}
        columns={columns}
        rowLink={({ id }) => pages.asset(id)}
        empty={
          <Empty icon={Ship} title="No vessel has cost anything yet">
            Her maintenance, fuel, insurance and bills are brought together here.
          </Empty>
        }
      />
    </ReportPage>
  );
}

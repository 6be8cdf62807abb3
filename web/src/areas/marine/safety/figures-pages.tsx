import { pages, safetyFigures } from '@fairlead/contracts';
import { Empty, useList } from '@fairlead/web-kit';
import { ShieldCheck } from 'lucide-react';
import type { ReactElement } from 'react';
import { BreakdownTable, byMonth, type Groupings, numberColumn } from '../../../shared/reports/breakdown-table';
import { narrowing, opening } from '../../../shared/reports/drill-down';
import { count, measure, rate, shades, signals } from '../../../shared/reports/figures';
import { MonthChart } from '../../../shared/reports/month-chart';
import { pickers } from '../../../shared/reports/record-filters';
import { ReportPage } from '../../../shared/reports/report-page';
import { Totals } from '../../../shared/reports/totals';

const lostTimeRate = rate('lostTimeRate', 'Lost-time rate', '', { places: 2 });
const nearMisses = count('nearMisses', 'Near misses and hazards', { colour: shades.first, from: 'md' });
const injuries = count('injuries', 'Injuries', { colour: signals.bad });
const rateFigures = [
  count('reports', 'Reports', { from: 'sm' }),
  nearMisses,
  injuries,
  count('lostTime', 'Lost time', { alarming: true, from: 'lg' }),
  measure('exposureHours', 'Exposure', 'h', { from: 'lg' }),
  rate('recordableRate', 'Recordable rate', '', { places: 2, from: 'xl' }),
];

const rateGroupings: Groupings<typeof safetyFigures.rates> = {
  vessel: { behind: narrowing('vesselId', 'month') },
  month: byMonth('vessel'),
};

export function SafetyRatesPage(): ReactElement {
  const report = useList(safetyFigures.rates);
  return (
    <ReportPage
      report={report}
      pickers={[pickers.crewedVessel, pickers.division]}
      method="Rates are injuries for each million hours of exposure, which are 24 for each day that someone was signed on. Lost time includes deaths. An injury is recordable if it took more than first aid."
    >
      <Totals report={report} headline={lostTimeRate} figures={rateFigures}>
        <MonthChart report={report} title="Reports in each month" parts={[nearMisses, injuries]} behind="vessel" />
      </Totals>
      <BreakdownTable
        report={report}
        groupings={rateGroupings}
        figures={[...rateFigures, lostTimeRate]}
        searchLabel="Search vessel"
        empty={
          <Empty icon={ShieldCheck} title="Nothing to count yet">
            Rates follow from safety reports and from days aboard.
          </Empty>
        }
      />
    </ReportPage>
  );
}

const raised = count('raised', 'Raised', { colour: shades.first });
const findingFigures = [
  count('major', 'Major', { from: 'md' }),
  count('unclosed', 'Not closed', { from: 'sm' }),
  count('overdue', 'Overdue', { alarming: true }),
  rate('daysToClose', 'Days to close', '', { from: 'md' }),
];

const findingGroupings: Groupings<typeof safetyFigures.findings> = {
  vessel: { behind: narrowing('vesselId', 'finding') },
  source: { behind: narrowing('source', 'finding') },
  month: byMonth('finding'),
  finding: {
    behind: opening(pages.nonConformity),
    first: numberColumn('Finding', ({ title }) => title),
    figures: findingFigures,
  },
};

export function FindingFiguresPage(): ReactElement {
  const report = useList(safetyFigures.findings);
  return (
    <ReportPage
      report={report}
      pickers={[pickers.crewedVessel, pickers.division]}
      method="A finding counts on the day that it was raised, and is closed once it is verified. Cancelled ones are left out."
    >
      <Totals report={report} headline={raised} figures={findingFigures}>
        <MonthChart report={report} title="Findings in each month" parts={[raised]} behind="finding" />
      </Totals>
      <BreakdownTable
        report={report}
        groupings={findingGroupings}
        figures={[raised, ...findingFigures]}
        searchLabel="Search vessel or finding"
        empty={
          <Empty icon={ShieldCheck} title="No findings yet">
            They come from audits, inspections, reports and checklists.
          </Empty>
        }
      />
    </ReportPage>
  );
}

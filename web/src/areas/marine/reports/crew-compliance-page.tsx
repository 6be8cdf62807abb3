import { complianceReports } from '@fairlead/contracts';
import { Empty, NameAndCode, useList } from '@fairlead/web-kit';
import { IdCard } from 'lucide-react';
import type { ReactElement } from 'react';
import { ValidityBadge } from '../../../shared/marine/validity-badge';
import { BreakdownTable, type Groupings, nameColumn } from '../../../shared/reports/breakdown-table';
import { itsPage, narrowing } from '../../../shared/reports/drill-down';
import { count, dayColumn, rate, textColumn } from '../../../shared/reports/figures';
import { pickers } from '../../../shared/reports/record-filters';
import { ReportPage } from '../../../shared/reports/report-page';
import { Totals } from '../../../shared/reports/totals';
import { expiring, lapsed, valid, ValidityFilter } from '../../../shared/reports/validity';

const compliance = rate('compliance', 'Held', '%');
const gaps = { ...lapsed, label: 'Lapsed or missing' };
const people = count('people', 'People', { from: 'lg' });
const peopleShort = count('peopleShort', 'People with a gap', { alarming: true });

const groupings: Groupings<typeof complianceReports.crew> = {
  vessel: { behind: narrowing('vesselId', 'person') },
  certificate: { behind: narrowing('typeId', 'document') },
  person: {
    behind: narrowing('crewId', 'document'),
    first: nameColumn('Person', ({ name, rankName }) => <NameAndCode name={name} code={rankName} />),
    figures: [valid, expiring, gaps, compliance],
  },
  document: {
    behind: itsPage,
    first: nameColumn('Person', ({ name, typeName }) => <NameAndCode name={name} code={typeName} />),
    details: [
      textColumn('rankName', 'Rank', 'md'),
      dayColumn('expiresOn', 'Last day', 'sm'),
      { header: 'State', sort: 'state', cell: ({ state }) => <ValidityBadge status={state ?? ''} /> },
    ],
    figures: [],
  },
};

export function CrewCompliancePage(): ReactElement {
  const report = useList(complianceReports.crew);
  return (
    <ReportPage
      report={report}
      pickers={[pickers.crewedVessel]}
      filters={<ValidityFilter list={report} />}
      method="The mandatory cells of the certificate matrix. Someone who is assigned on that day is held to their post
        and vessel, and anyone ashore to their rank. A document that is expiring is still held."
    >
      <Totals
        report={report}
        headline={{ ...compliance, label: 'Required documents held' }}
        figures={[valid, expiring, gaps, people, peopleShort]}
        parts={[valid, expiring, gaps]}
      />
      <BreakdownTable
        report={report}
        groupings={groupings}
        bars={{ header: 'Standing', parts: [valid, expiring, gaps], kind: 'whole' }}
        figures={[people, valid, expiring, gaps, compliance]}
        searchLabel="Search person or certificate"
        empty={
          <Empty icon={IdCard} title="No documents are required yet">
            Add crew with their ranks, and what each rank demands is checked here.
          </Empty>
        }
      />
    </ReportPage>
  );
}

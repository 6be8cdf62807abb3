import { pages, type RiskAssessment, riskAssessments, riskLibraryImport } from '@fairlead/contracts';
import {
  type Column,
  DataTable,
  Day,
  Empty,
  ImportButton,
  ListBar,
  NameAndCode,
  NewButton,
  Page,
  Status,
  useList,
  useToday,
  type View,
} from '@fairlead/web-kit';
import { TriangleAlert } from 'lucide-react';
import type { ReactElement } from 'react';
import { VesselFilter } from '../../../../shared/marine/pickers';
import { RiskScore, SafetyStatus } from '../../../../shared/safety/safety-parts';

const views: View[] = [
  { label: 'All', filters: {} },
  { label: 'Library', filters: { inLibrary: 'true' } },
  { label: 'To approve', filters: { status: 'awaiting-approval' } },
];

export function RiskState({ risk: { status, reviewDueOn } }: { risk: RiskAssessment }): ReactElement {
  const isLapsed = reviewDueOn < useToday();
  return status === 'in-force' && isLapsed ? (
    <Status tone="bad">Review overdue</Status>
  ) : (
    <SafetyStatus status={status} />
  );
}

const columns: Column<RiskAssessment>[] = [
  { header: 'Work', sort: 'number', cell: ({ title, number }) => <NameAndCode name={title} code={number} /> },
  {
    header: 'For',
    from: 'md',
    cell: ({ inLibrary, vesselName, subject }) =>
      inLibrary ? 'The library' : [vesselName, subject?.label].filter(Boolean).join(', '),
  },
  { header: 'Before', from: 'lg', cell: ({ riskBefore }) => <RiskScore risk={riskBefore} /> },
  { header: 'After', from: 'sm', cell: ({ riskAfter }) => <RiskScore risk={riskAfter} /> },
  { header: 'Review by', sort: 'reviewDueOn', from: 'lg', cell: ({ reviewDueOn }) => <Day date={reviewDueOn} /> },
  { header: 'Status', cell: (risk) => <RiskState risk={risk} /> },
];

/** Which risks remain high, and which assessments are due their review? */
export function RisksPage(): ReactElement {
  const list = useList(riskAssessments.list);
  const assess = (variant?: 'outline'): ReactElement => (
    <NewButton needs="safety.write" variant={variant} to={pages.riskAssessment('new')}>
      New assessment
    </NewButton>
  );
  return (
    <Page
      title="Risk assessments"
      actions={
        <>
          <ImportButton kind={riskLibraryImport} />
          {assess()}
        </>
      }
    >
      <ListBar list={list} views={views} searchLabel="Search number or work">
        <VesselFilter list={list} />
      </ListBar>
      <DataTable
        list={list}
        columns={columns}
        rowLink={({ id }) => pages.riskAssessment(id)}
        empty={
          <Empty icon={TriangleAlert} title="No assessments yet" action={assess('outline')}>
            Keep the usual jobs in the library, and start from one of those for a work order or a permit.
          </Empty>
        }
      />
    </Page>
  );
}

import { Box } from '@chakra-ui/react';
import { compliance, type ComplianceFinding, FindingState, ReasonArea } from '@fairlead/contracts';
import {
  Callout,
  type Column,
  DataTable,
  Empty,
  formatCount,
  HubFigure,
  HubFigures,
  ListBar,
  Muted,
  NoWrap,
  Page,
  RemedyLink,
  SelectFilter,
  useList,
  withFilters,
  wordOptions,
} from '@fairlead/web-kit';
import { ShieldCheck } from 'lucide-react';
import type { ReactElement } from 'react';
import { VesselFilter } from '../../shared/marine/pickers';
import { ValidityBadge } from '../../shared/marine/validity-badge';
import { InspectionPackButton } from './inspection-pack-button';

const FIGURES: [FindingState, label: string, hint: string][] = [
  ['breach', 'In breach', 'Manning, rest, findings, drills and critical work'],
  ['expired', 'Expired', 'Certificates, documents and missed surveys'],
  ['missing', 'Missing', 'Papers, cover and hours of rest'],
  ['expiring', 'Expiring', 'Still in time to renew or survey'],
];

function Remedy({ finding: { page, remedy } }: { finding: ComplianceFinding }): ReactElement {
  return (
    <RemedyLink to={page}>
      <NoWrap>{remedy}</NoWrap>
    </RemedyLink>
  );
}

const columns: Column<ComplianceFinding>[] = [
  { header: 'State', cell: ({ state }) => <ValidityBadge status={state} /> },
  { header: 'Concerns', from: 'md', cell: ({ subject }) => subject },
  {
    header: 'Finding',
    cell: (finding) => (
      <>
        <Box hideFrom="md">
          <Muted>{finding.subject}</Muted>
        </Box>
        {finding.message}
        <Box hideFrom="md" py="1">
          <Remedy finding={finding} />
        </Box>
      </>
    ),
  },
  { header: 'Remedy', from: 'md', cell: (finding) => <Remedy finding={finding} /> },
];

/** What would an inspector find today, and what will they find soon? */
export function ComplianceHub(): ReactElement {
  const list = useList(compliance.findings);
  const inState = (state: string): string => withFilters('', { ...list.filters, state });
  return (
    <Page title="Compliance" actions={<InspectionPackButton />}>
      {Boolean(list.query.data?.counts['not-checked']) && (
        <Callout status="warning">Assets could not be checked just now, so these figures leave them out.</Callout>
      )}
      <HubFigures>
        {FIGURES.map(([state, label, hint]) => (
          <HubFigure
            key={state}
            label={label}
            hint={hint}
            to={inState(state)}
            query={list.query}
            show={({ counts }) => formatCount(counts[state])}
          />
        ))}
      </HubFigures>
      <ListBar list={list} searchLabel="Search findings">
        <SelectFilter list={list} name="state" noun="state" options={wordOptions(FindingState.options)} />
        <SelectFilter list={list} name="area" noun="area" options={wordOptions(ReasonArea.options)} />
        <VesselFilter list={list} />
      </ListBar>
      <DataTable
        list={list}
        columns={columns}
        empty={
          <Empty icon={ShieldCheck} title="Nothing is amiss">
            No vessel, crew member or asset has anything expired, expiring, missing or in breach.
          </Empty>
        }
      />
    </Page>
  );
}

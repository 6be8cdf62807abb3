import { Box, Span } from '@chakra-ui/react';
import { complianceReports, inWords } from '@fairlead/contracts';
import { Empty, Money, NoWrap, useList } from '@fairlead/web-kit';
import { ShieldCheck } from 'lucide-react';
import type { ReactElement } from 'react';
import { Expires, ValidityBadge } from '../../../shared/marine/validity-badge';
import { BreakdownTable, type Groupings, nameColumn } from '../../../shared/reports/breakdown-table';
import { itsPage, narrowing } from '../../../shared/reports/drill-down';
import { count, dayColumn } from '../../../shared/reports/figures';
import { ReportPage } from '../../../shared/reports/report-page';
import { Totals } from '../../../shared/reports/totals';
import { expiring, lapsed, valid, ValidityFilter } from '../../../shared/reports/validity';

const documents = count('documents', 'Documents');

/** A fleet's policy names every vessel. */
function Covered({ names }: { names: string | null }): ReactElement {
  return (
    <Span lineClamp={1} maxW="56" title={names ?? undefined}>
      {names}
    </Span>
  );
}

const groupings: Groupings<typeof complianceReports.cover> = {
  document: {
    behind: itsPage,
    first: nameColumn('Document', ({ name, covers }) => (
      <>
        {name}
        <Box hideFrom="md" fontSize="xs" fontWeight="normal" color="fg.muted">
          <Covered names={covers} />
        </Box>
      </>
    )),
    details: [
      { header: 'Covers', sort: 'covers', from: 'md', cell: ({ covers }) => <Covered names={covers} /> },
      { header: 'Kind', sort: 'kind', from: 'xl', cell: ({ kind }) => <NoWrap>{inWords(kind ?? '')}</NoWrap> },
      {
        header: 'Last day',
        sort: 'expiresOn',
        from: 'sm',
        cell: ({ expiresOn, status }) => <Expires expiresOn={expiresOn} status={status ?? ''} />,
      },
      { header: 'Status', sort: 'status', cell: ({ status }) => <ValidityBadge status={status ?? ''} /> },
      {
        header: 'Sum insured',
        sort: 'sumInsured',
        align: 'end',
        from: 'lg',
        cell: ({ sumInsured }) => sumInsured && <Money amount={sumInsured} />,
      },
    ],
    figures: [],
  },
  kind: { behind: narrowing('kind', 'document'), details: [dayColumn('expiresOn', 'First to end', 'md')] },
};

export function CoverPage(): ReactElement {
  const report = useList(complianceReports.cover);
  return (
    <ReportPage
      report={report}
      filters={<ValidityFilter list={report} />}
      method="Policies, ship certificates and fitness certificates that have not been renewed or withdrawn, on what is
        in service. A survey that is due counts as expiring, and a missed one as lapsed."
    >
      <Totals
        report={report}
        headline={documents}
        figures={[valid, expiring, lapsed]}
        parts={[valid, expiring, lapsed]}
      />
      <BreakdownTable
        report={report}
        groupings={groupings}
        bars={{ header: 'Standing', parts: [valid, expiring, lapsed], kind: 'whole' }}
        figures={[valid, expiring, lapsed, documents]}
        searchLabel="Search title, vessel or issuer"
        empty={
          <Empty icon={ShieldCheck} title="No policies or certificates yet">
            Enter them on a vessel or an asset, and they are listed here by their last day.
          </Empty>
        }
      />
    </ReportPage>
  );
}

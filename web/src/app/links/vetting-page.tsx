import { Box, Flex, Stack, Text } from '@chakra-ui/react';
import { inWords, type VettedPaper, type VettedVessel, vetting, type VettingSection } from '@fairlead/contracts';
import {
  type Column,
  Day,
  Facts,
  formatDay,
  formatQuantity,
  NoRows,
  numbered,
  Panel,
  RowsTable,
  Status,
  Subline,
} from '@fairlead/web-kit';
import type { ReactElement, ReactNode } from 'react';
import { ValidityBadge } from '../../shared/marine/validity-badge';
import { vettingSections } from '../../shared/marine/vetting-sections';
import { StandalonePage } from '../../shared/sign-in/standalone-page';
import { BehindLink } from './behind-link';

type Of<Name extends VettingSection> = NonNullable<VettedVessel[Name]>;

function Validity({ state, expiresOn }: Pick<VettedPaper, 'state' | 'expiresOn'>): ReactElement {
  const lasting = expiresOn ? `${state === 'expired' ? 'On' : 'Until'} ${formatDay(expiresOn)}` : 'No expiry';
  return (
    <Box textAlign="end" whiteSpace="nowrap">
      <ValidityBadge status={state} />
      {['valid', 'upcoming', 'expired'].includes(state) && <Subline>{lasting}</Subline>}
    </Box>
  );
}

const paperColumns: Column<VettedPaper>[] = [
  {
    header: 'Paper',
    cell: ({ title, number, issuer, surveyDueOn }) => (
      <>
        {title}
        <Subline>{[number, issuer].filter(Boolean).join(', ')}</Subline>
        {surveyDueOn && <Subline>Survey due by {formatDay(surveyDueOn)}</Subline>}
      </>
    ),
  },
  { header: 'Validity', align: 'end', cell: (paper) => <Validity {...paper} /> },
];

function Papers({ section, papers }: { section: VettingSection; papers?: VettedPaper[] }): ReactNode {
  const { label } = vettingSections[section];
  return (
    papers && (
      <Panel flush title={label}>
        {papers.length > 0 ? (
          <RowsTable label={label} rows={numbered(papers)} columns={paperColumns} />
        ) : (
          <NoRows>None is on record.</NoRows>
        )}
      </Panel>
    )
  );
}

function Particulars({ of }: { of: Of<'particulars'> }): ReactElement {
  const measure = (figure: string | null, unit = ''): string | null => figure && `${formatQuantity(figure)} ${unit}`;
  return (
    <Panel title="Particulars">
      <Facts
        narrow
        facts={{
          Type: inWords(of.type),
          'IMO number': of.imo,
          MMSI: of.mmsi,
          'Call sign': of.callSign,
          Flag: of.flag,
          'Home port': of.homePort,
          Class: [of.classSociety, of.classNotation].filter(Boolean).join(', '),
          Built: of.yearBuilt,
          Length: measure(of.lengthMetres, 'm'),
          Breadth: measure(of.breadthMetres, 'm'),
          Draught: measure(of.draughtMetres, 'm'),
          'Gross tonnage': measure(of.grossTonnage),
          'Net tonnage': measure(of.netTonnage),
          Power: measure(of.powerKw, 'kW'),
        }}
      />
    </Panel>
  );
}

function Crew({ crew }: { crew: Of<'crew'> }): ReactElement {
  return (
    <Panel flush title="Crew aboard">
      {crew.length === 0 && <NoRows>Nobody is signed on.</NoRows>}
      <Stack gap="0" divideY="1px">
        {crew.map(({ rankName, documents }, at) => (
          <Stack key={at} px="4" py="3" gap="2">
            <Text fontWeight="medium">{rankName}</Text>
            {documents.map((document) => (
              <Flex key={document.title} justify="space-between" gap="3">
                {document.title}
                <Validity {...document} />
              </Flex>
            ))}
          </Stack>
        ))}
      </Stack>
    </Panel>
  );
}

const drillColumns: Column<Of<'safety'>['drills'][number]>[] = [
  { header: 'Drill', cell: ({ kindName }) => kindName },
  { header: 'Last held', cell: ({ lastHeldOn }) => (lastHeldOn ? <Day date={lastHeldOn} /> : 'Never') },
  {
    header: 'Status',
    align: 'end',
    cell: ({ overdue }) => <Status tone={overdue ? 'bad' : 'good'}>{overdue ? 'Overdue' : 'Not overdue'}</Status>,
  },
];

function Safety({ drills, openFindings: { major, minor, observation } }: Of<'safety'>): ReactElement {
  return (
    <Panel flush title="Safety">
      <Text p="4">
        Findings that are not closed: {major} major, {minor} minor, and {observation}{' '}
        {observation === 1 ? 'observation' : 'observations'}.
      </Text>
      {drills.length > 0 && <RowsTable label="Drills" rows={numbered(drills)} columns={drillColumns} />}
    </Panel>
  );
}

function Vetted({ vessel }: { vessel: VettedVessel }): ReactElement {
  const { vesselName, companyName, asOf, expiresOn, particulars, crew, safety } = vessel;
  const lasting = `This link works until ${formatDay(expiresOn)}.`;
  const summary = `As the records of ${companyName} stand on ${formatDay(asOf)}. ${lasting}`;
  return (
    <StandalonePage wide title={vesselName} summary={summary}>
      {particulars && <Particulars of={particulars} />}
      {(['certificates', 'equipment', 'insurance'] as const).map((section) => (
        <Papers key={section} section={section} papers={vessel[section]} />
      ))}
      {crew && <Crew crew={crew} />}
      {safety && <Safety {...safety} />}
    </StandalonePage>
  );
}

/** Is she fit to be chartered? */
export function VettingPage(): ReactElement {
  return <BehindLink open={vetting.open}>{(vessel) => <Vetted vessel={vessel} />}</BehindLink>;
}

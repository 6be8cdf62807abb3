import { Box, Button, Heading, HStack, NativeSelect, Stack, type SystemStyleObject, Text } from '@chakra-ui/react';
import { inWords, type MarineRules, marineRules, PermitKind, type PermitType, permitTypes } from '@fairlead/contracts';
import { Loaded, Page, useProfile, useRead } from '@fairlead/web-kit';
import { Printer } from 'lucide-react';
import type { ReactElement } from 'react';
import { useSearchParams } from 'react-router';
import { PERMITS_PATH } from '../../../shared/marine/permit-parts';
import { WithVesselFromAddress } from '../form-start';

const PAPER: SystemStyleObject = {
  '& table': { w: 'full', borderCollapse: 'collapse', breakInside: 'avoid' },
  '& th, & td': {
    borderWidth: '1px',
    borderColor: 'gray.500',
    px: '2',
    py: '1',
    h: '8',
    textAlign: 'start',
    verticalAlign: 'top',
  },
  '& th': { fontWeight: 'medium' },
  '& caption': { textAlign: 'start', fontWeight: 'semibold', pb: '1' },
};

function Blanks({ caption, headers, rows }: { caption: string; headers: string[]; rows: string[] }): ReactElement {
  return (
    <table>
      <caption>{caption}</caption>
      <thead>
        <tr>
          {headers.map((header) => (
            <th key={header} scope="col">
              {header}
            </th>
          ))}
        </tr>
      </thead>
      <tbody>
        {rows.map((first, at) => (
          <tr key={at}>
            {headers.map((header, column) => (
              <td key={header}>{column === 0 && first}</td>
            ))}
          </tr>
        ))}
      </tbody>
    </table>
  );
}

function gasLimitsOf(limits: MarineRules): string[] {
  return [
    `Oxygen, from ${limits.oxygenFrom}% to ${limits.oxygenTo}%`,
    `Carbon dioxide, under ${limits.carbonDioxideUnder}%`,
    `Flammable gas, under ${limits.flammableUnder}% of its lower limit`,
    ...limits.toxicGases.map(({ gas, underPpm }) => `${gas}, under ${underPpm} ppm`),
    `Time of the test, at most ${limits.gasTestMinutes} minutes before entry`,
    'Tested by, and instrument',
  ];
}

function Paper({
  type,
  vesselName,
  limits,
}: {
  type: PermitType;
  vesselName?: string;
  limits?: MarineRules;
}): ReactElement {
  const clashes = type.clashesWith.map((kind) => inWords(kind).toLowerCase()).join(', ');
  return (
    <Stack
      gap="4"
      p={{ base: '3', md: '6' }}
      bg="white"
      color="black"
      borderWidth="1px"
      overflowX="auto"
      tabIndex={0}
      role="group"
      aria-label="The permit"
      css={PAPER}
      _print={{ p: '0', borderWidth: '0', fontSize: 'xs' }}
    >
      <Heading as="h2" size="lg">
        Permit to work: {inWords(type.kind)}
      </Heading>
      <Text>
        {useProfile().company.name}. It lasts {type.longestHours} hours at most.
        {clashes && ` It may not run beside ${clashes}.`}
      </Text>
      <Blanks caption="The work" headers={['Vessel', 'Work', 'Location', 'From', 'Until']} rows={[vesselName ?? '']} />
      <Blanks caption="Checks" headers={['Check', 'Yes', 'Not applicable']} rows={type.checklist} />
      {type.needsGasTest && limits && (
        <Blanks
          caption="Gas tests"
          headers={['Limit', 'First test', 'Second test', 'Third test']}
          rows={gasLimitsOf(limits)}
        />
      )}
      {type.kind === 'enclosed-entry' && (
        <Blanks
          caption="Who is inside"
          headers={['Name', 'In at', 'Out at', 'Attendant outside']}
          rows={['', '', '', '']}
        />
      )}
      <Blanks
        caption="Signatures"
        headers={['As', 'Name', 'Date and time', 'Signature']}
        rows={['Requested by', 'Approved by, who is someone else', 'Closed by']}
      />
    </Stack>
  );
}

/** A permit takes the server's word. With no link, it is written on paper from the company's own checklist. */
export function BlankPermitPage(): ReactElement {
  const [search, setSearch] = useSearchParams();
  const types = useRead(permitTypes.list, {});
  const limits = useRead(marineRules.get, {}).data;
  const kind = PermitKind.safeParse(search.get('kind')).data ?? 'enclosed-entry';
  const type = types.data?.items.find((each) => each.kind === kind);

  const actions = (
    <HStack _print={{ display: 'none' }}>
      <NativeSelect.Root size="sm" w="44">
        <NativeSelect.Field
          aria-label="Kind"
          bg="bg.panel"
          value={kind}
          onChange={({ target }) => setSearch({ ...Object.fromEntries(search), kind: target.value }, { replace: true })}
        >
          {PermitKind.options.map((each) => (
            <option key={each} value={each}>
              {inWords(each)}
            </option>
          ))}
        </NativeSelect.Field>
        <NativeSelect.Indicator />
      </NativeSelect.Root>
      <Button onClick={() => print()}>
        <Printer /> Print
      </Button>
    </HStack>
  );
  return (
    <Box css={{ '@media print': { '& > * > :not([role=group])': { display: 'none' } } }}>
      <Page
        title="Blank permit"
        summary="Fill it in on paper, and attach a photo of it to the work order."
        back={{ to: PERMITS_PATH, label: 'Permits' }}
        actions={actions}
      >
        <Loaded query={types}>
          {() =>
            type && (
              <WithVesselFromAddress>
                {(vessel) => <Paper type={type} vesselName={vessel?.label} limits={limits} />}
              </WithVesselFromAddress>
            )
          }
        </Loaded>
      </Page>
    </Box>
  );
}

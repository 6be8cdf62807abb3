import { Box, Flex, Grid, HStack, Stack } from '@chakra-ui/react';
import { type AgeingBand, ageingBands, type AgeingFigures, financialReports } from '@fairlead/contracts';
import { Loaded, Money, Panel, RecordLink, useRead } from '@fairlead/web-kit';
import type { ReactElement } from 'react';
import { paths } from '../../../shared/billing/paths';

const COLOURS: Partial<Record<AgeingBand, string>> = {
  notDue: 'sea.solid',
  days1To30: 'yellow.400',
  days31To60: 'orange.400',
  days61To90: 'red.500',
  over90: 'red.700',
};

export const BANDS = Object.keys(ageingBands) as AgeingBand[];

function bandInWords(band: AgeingBand): string {
  return band in COLOURS && band !== 'notDue' ? `${ageingBands[band]} days` : ageingBands[band];
}

/** A balance by how long it is overdue, as a bar and as figures. */
export function AgeingBands({ figures, currency }: { figures: AgeingFigures; currency: string }): ReactElement {
  const owed = BANDS.filter((band) => band in COLOURS && Number(figures[band]) > 0);
  return (
    <Stack gap="3">
      <Flex h="2" gap="0.5" rounded="full" overflow="hidden" bg="bg.muted" aria-hidden>
        {owed.map((band) => (
          <Box key={band} bg={COLOURS[band]} minW="1" style={{ flex: `${Number(figures[band]) * 1000} 1 0` }} />
        ))}
      </Flex>
      <Grid as="dl" templateColumns="repeat(auto-fit, minmax(5.75rem, 1fr))" gap="3">
        {BANDS.map((band) => (
          <Box key={band} fontWeight={band === 'balance' ? 'semibold' : undefined}>
            <HStack as="dt" gap="1.5" color="fg.muted" fontSize="xs" fontWeight="normal">
              {band in COLOURS && <Box boxSize="2" rounded="full" bg={COLOURS[band]} />}
              {bandInWords(band)}
            </HStack>
            <dd>
              <Money amount={figures[band]} currency={currency} />
            </dd>
          </Box>
        ))}
      </Grid>
    </Stack>
  );
}

/** Today's receivables: one customer's, or everyone's. */
export function Receivables({ title, customerId }: { title: string; customerId?: string }): ReactElement {
  const query = useRead(financialReports.receivableAgeing, { partyId: customerId, limit: 1 });
  return (
    <Panel title={title} action={!customerId && <RecordLink to={paths.receivables}>By customer</RecordLink>}>
      <Loaded query={query}>{({ totals, currency }) => <AgeingBands figures={totals} currency={currency} />}</Loaded>
    </Panel>
  );
}

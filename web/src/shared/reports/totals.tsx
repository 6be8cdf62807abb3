import { Box, Flex, Grid, HStack, Stack } from '@chakra-ui/react';
import { type List, LoadingRows, Panel } from '@fairlead/web-kit';
import type { ReactNode } from 'react';
import { StackedBar } from './bars';
import type { Breakdown, FieldOf } from './breakdown';
import { type Figure, FigureValue } from './figures';

interface TotalsProps<Op extends Breakdown> {
  report: List<Op>;
  /** The answer to the report's question. */
  headline: Figure<FieldOf<Op>>;
  figures: Figure<FieldOf<Op>>[];
  /** Drawn as one bar, for a report with no chart. */
  parts?: Figure<FieldOf<Op>>[];
  children?: ReactNode;
}

/** The totals of all that matches, which are also the key to the colours of its chart and bars. */
export function Totals<Op extends Breakdown>({
  report,
  headline,
  figures,
  parts,
  children,
}: TotalsProps<Op>): ReactNode {
  const { data, problem }: List<Breakdown>['query'] = report.query;
  if (problem ?? data?.total === 0) return null;
  if (!data) {
    return (
      <Panel flush>
        <LoadingRows />
      </Panel>
    );
  }

  const { totals } = data;
  return (
    <Panel>
      <Stack gap="4" role="group" aria-label="Totals">
        <Flex columnGap="12" rowGap="3" align="end" wrap="wrap">
          <dl>
            <Box as="dt" color="fg.muted">
              {headline.label}
            </Box>
            <Box as="dd" fontSize="2xl" lineHeight="short" fontWeight="semibold" letterSpacing="tight">
              <FigureValue figure={headline} of={totals} />
            </Box>
          </dl>
          <Grid
            as="dl"
            display={{ base: 'grid', md: 'flex' }}
            templateColumns="1fr 1fr"
            w={{ base: 'full', md: 'auto' }}
            flexWrap="wrap"
            columnGap={{ base: '3', md: '8' }}
            rowGap="3"
            pb="0.5"
          >
            {figures.map((figure) => (
              <Box key={figure.field}>
                <HStack as="dt" gap="1.5" color="fg.muted" fontSize="xs">
                  {figure.colour && <Box boxSize="2" rounded="full" bg={figure.colour} />}
                  {figure.label}
                </HStack>
                <Box as="dd" fontSize="md" fontWeight="medium">
                  <FigureValue figure={figure} of={totals} />
                </Box>
              </Box>
            ))}
          </Grid>
        </Flex>
        {parts && <StackedBar of={totals} parts={parts} />}
        {children}
      </Stack>
    </Panel>
  );
}

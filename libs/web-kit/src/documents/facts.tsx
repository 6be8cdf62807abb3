import { Box, Flex, Grid, Stack } from '@chakra-ui/react';
import type { ReactElement, ReactNode } from 'react';
import type { Column } from '../lists/rows-table';

type Entries = Record<string, ReactNode>;

interface FactsProps {
  facts: Entries;
  note?: string | null;
  /** For notes with labels of their own. Each takes a whole row. */
  notes?: Entries;
  /** For short figures in an aside, two abreast. */
  narrow?: boolean;
}

/** Labelled facts. One with nothing to show is left out. */
export function Facts({ facts, note, notes = { Note: note }, narrow }: FactsProps): ReactElement {
  return (
    <Grid as="dl" templateColumns={`repeat(auto-fill, minmax(${narrow ? 7 : 9}rem, 1fr))`} gap="4">
      {Object.entries({ ...facts, ...notes })
        .filter(([, value]) => Boolean(value))
        .map(([label, value]) => (
          <Box key={label} minW="0" gridColumn={label in notes ? '1 / -1' : undefined}>
            <Box as="dt" color="fg.muted" fontSize="xs" mb="0.5">
              {label}
            </Box>
            <Box as="dd" overflowWrap="anywhere" whiteSpace="pre-line">
              {value}
            </Box>
          </Box>
        ))}
    </Grid>
  );
}

/** The sums under a document's lines. The last is the total. */
export function Sums({ sums, wide }: { sums: Entries; wide?: boolean }): ReactElement {
  return (
    <Stack as="dl" gap="1" ms="auto" w={{ base: 'full', sm: wide ? 'full' : '80' }} px="4" py="3">
      {Object.entries(sums).map(([label, value]) => (
        <Flex
          key={label}
          justify="space-between"
          gap="4"
          color="fg.muted"
          _last={{ color: 'fg', fontWeight: 'semibold', fontSize: 'md' }}
        >
          <dt>{label}</dt>
          <dd>{value}</dd>
        </Flex>
      ))}
    </Stack>
  );
}

/** What a list shows of a row, as facts: for a drawer whose reader may not edit. */
export function factsOf<Row>(row: Row, columns: readonly Column<Row>[]): Entries {
  return Object.fromEntries(columns.map(({ header, cell }) => [header, cell(row)]));
}

import { Box, Flex, Grid, Span } from '@chakra-ui/react';
import { formatDate, formatMonth, NoRows } from '@fairlead/web-kit';
import type { ReactElement } from 'react';
import { Link } from 'react-router';

export interface MonthBar {
  month: string;
  figure: number;
  /** The figure in full, with its unit. */
  exact: string;
  to: string;
}

const TALLEST_REM = 6.5;

const compact = new Intl.NumberFormat(undefined, { notation: 'compact', maximumSignificantDigits: 3 });

/** Each bar is a link, which a chart library's would not be. The last month is still running, and is paler. */
export function MonthBars({ bars }: { bars: MonthBar[] }): ReactElement {
  const most = Math.max(...bars.map(({ figure }) => figure));
  if (bars.every(({ figure }) => figure === 0)) {
    return <NoRows>Nothing in the last {bars.length} months.</NoRows>;
  }
  return (
    <Grid as="ol" h="44" p="2" autoFlow="column" autoColumns="minmax(0, 1fr)" fontSize="xs" textAlign="center">
      {bars.map(({ month, figure, exact, to }, index) => (
        <li key={month}>
          <Flex
            asChild
            h="full"
            direction="column"
            justify="end"
            gap="1"
            py="1"
            rounded="l2"
            _hover={{ bg: 'bg.muted' }}
          >
            <Link to={to} title={`${formatMonth(month)}: ${exact}`}>
              <Span fontVariantNumeric="tabular-nums">{compact.format(figure)}</Span>
              <Box
                mx="auto"
                w="60%"
                maxW="12"
                minH="1px"
                roundedTop="l1"
                bg={index === bars.length - 1 ? 'sea.border' : 'sea.solid'}
                style={{ height: `${figure > 0 ? (TALLEST_REM * figure) / most : 0}rem` }}
              />
              <Span color="fg.muted">{formatDate(month, { month: 'short' })}</Span>
            </Link>
          </Flex>
        </li>
      ))}
    </Grid>
  );
}

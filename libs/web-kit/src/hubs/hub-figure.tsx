import { Box, Grid, Skeleton, Text } from '@chakra-ui/react';
import type { Sent } from '@fairlead/contracts';
import type { ReactElement, ReactNode } from 'react';
import { Link } from 'react-router';
import { type QueryResult, useRead } from '../api/operations';
import { formatCount, type ListOperation } from '../lists/list-operation';
import { withFilters } from '../lists/with-filters';

interface FigureProps {
  label: string;
  hint: string;
  /** The rows behind the figure. */
  to: string;
}

/** As many in a row as fit, unless that would leave a ragged one and `columns` is given. */
export function HubFigures({ columns, children }: { columns?: number; children: ReactNode }): ReactElement {
  return (
    <Grid
      templateColumns={{
        base: '1fr 1fr',
        md: 'repeat(auto-fit, minmax(11rem, 1fr))',
        lg: columns ? `repeat(${columns}, 1fr)` : undefined,
      }}
      gap="3"
      css={{ '& > :last-child:nth-of-type(odd)': { mdDown: { gridColumn: 'span 2' } } }}
    >
      {children}
    </Grid>
  );
}

/** A service that is away greys only its own figures. */
export function HubFigure<Data>(
  props: FigureProps & { query: QueryResult<Data>; show: (data: Data) => ReactNode },
): ReactElement {
  const { label, hint, to, query, show } = props;
  return (
    <Box asChild p="4" minW="0" bg="bg.panel" borderWidth="1px" rounded="l3" _hover={{ borderColor: 'sea.border' }}>
      <Link to={to}>
        <Text fontWeight="medium">{label}</Text>
        <Box my="1" fontSize={{ base: 'lg', md: '2xl' }} fontWeight="semibold" letterSpacing="tight" truncate>
          {query.problem ? '–' : query.data ? show(query.data) : <Skeleton h="1.5em" w="12" />}
        </Box>
        <Text color="fg.muted" fontSize="xs">
          {query.problem ? 'Not available just now' : hint}
        </Text>
      </Link>
    </Box>
  );
}

/** `to` is the list's own page, which opens with the same filters. */
export function CountFigure<Op extends ListOperation>(
  props: FigureProps & { list: Op; filters?: Sent<Op> },
): ReactElement {
  const query = useRead<ListOperation>(props.list, { ...props.filters, limit: 1 });
  return (
    <HubFigure
      {...props}
      to={withFilters(props.to, props.filters ?? {})}
      query={query}
      show={({ total }) => formatCount(total)}
    />
  );
}

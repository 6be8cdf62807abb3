import { Box, Grid, Heading, HStack, Span, Stack, Text } from '@chakra-ui/react';
import { inWords, pages, type WorkOrderRow, workOrders, type WorkStatus } from '@fairlead/contracts';
import {
  type Filters,
  formatCount,
  Loaded,
  RecordLink,
  Status,
  UnsentMark,
  useRead,
  withFilters,
} from '@fairlead/web-kit';
import type { ReactElement } from 'react';
import { Link } from 'react-router';
import { blockerOf, Due, PriorityMark } from '../../../shared/assets/work-columns';

const LANES: WorkStatus[] = ['open', 'in-progress', 'on-hold', 'completed'];
const SHOWN = 20;

function Card({ order }: { order: WorkOrderRow }): ReactElement {
  const { id, number, title, assetName, assetCode, assignee, priority } = order;
  const holdUp = blockerOf(order);
  return (
    <Stack asChild gap="1" p="3" bg="bg.panel" borderWidth="1px" rounded="l2" _hover={{ borderColor: 'sea.border' }}>
      <Link to={pages.workOrder(id)}>
        <HStack justify="space-between" fontSize="xs" color="fg.muted">
          <Span flexShrink="0">{number}</Span>
          <Span truncate>{assignee?.name}</Span>
        </HStack>
        <Text fontWeight="medium">{title}</Text>
        <Text color="fg.muted" fontSize="xs">
          {assetName}, {assetCode}
        </Text>
        <HStack wrap="wrap" gap="1.5" fontSize="xs">
          {(priority === 'high' || priority === 'urgent') && <PriorityMark priority={priority} />}
          <UnsentMark of={id} />
          {holdUp && <Status tone="waiting">{holdUp}</Status>}
          <Due order={order} />
        </HStack>
      </Link>
    </Stack>
  );
}

function Lane({ status, filters }: { status: WorkStatus; filters: Filters }): ReactElement {
  const sort = status === 'completed' ? '-workedAt' : 'plannedOn';
  const query = useRead(workOrders.list, { ...filters, status, sort, limit: SHOWN });
  const total = query.data?.total ?? 0;
  const all = withFilters(pages.workOrders, { ...filters, status, sort });
  return (
    <Stack as="section" gap="2" p="2" bg="bg.muted" rounded="l3" minW="0">
      <Heading as="h2" size="sm" px="1">
        {inWords(status)}{' '}
        <Span color="fg.muted" fontWeight="normal">
          {formatCount(total)}
        </Span>
      </Heading>
      <Loaded query={query}>{({ items }) => items.map((order) => <Card key={order.id} order={order} />)}</Loaded>
      {total > SHOWN && (
        <Box px="1">
          <RecordLink to={all}>See all {formatCount(total)}</RecordLink>
        </Box>
      )}
    </Stack>
  );
}

export function WorkBoard({ filters }: { filters: Filters }): ReactElement {
  return (
    <Grid
      templateColumns={{ base: 'minmax(0, 1fr)', md: 'repeat(2, 1fr)', xl: 'repeat(4, 1fr)' }}
      gap="3"
      alignItems="start"
    >
      {LANES.map((status) => (
        <Lane key={status} status={status} filters={filters} />
      ))}
    </Grid>
  );
}

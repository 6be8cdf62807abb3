import { Box, Button, Flex, HStack, Span } from '@chakra-ui/react';
import { pages } from '@fairlead/contracts';
import { formatDay, RecordLink, Status, Subline, useCompanyClock } from '@fairlead/web-kit';
import type { ReactElement } from 'react';
import { boatsLacking, boatsOnDuty, type HarbourJob, routeOf, stateOfOrder } from './harbour-job';

interface OrderCardProps {
  job: HarbourJob;
  date: string;
  isPicked: boolean;
  onPick: (how: 'drag' | 'press') => void;
}

export function OrderCard({ job, date, isPicked, onPick }: OrderCardProps): ReactElement {
  const clock = useCompanyClock();
  const { id, number, customerName, harbour: order } = job;
  const [tone, state] = stateOfOrder(job);
  const onDuty = boatsOnDuty(job);
  const verb = boatsLacking(job) > 0 ? 'Assign' : 'Swap';
  const mayPick = job.actions.includes('assign') && (verb === 'Assign' || onDuty.length === 1);
  const day = clock.dayOf(order.startsAt);

  return (
    <Box
      as="li"
      aria-label={`${number}, ${order.shipName}`}
      px="4"
      py="2"
      borderTopWidth="1px"
      borderColor="border.muted"
      _first={{ borderTopWidth: '0' }}
      bg={isPicked ? 'sea.subtle' : undefined}
      cursor={mayPick ? 'grab' : undefined}
      draggable={mayPick}
      onDragStart={({ dataTransfer }) => {
        dataTransfer.setData('text/plain', number);
        onPick('drag');
      }}
    >
      <HStack gap="2" align="baseline" fontWeight="medium" overflowWrap="anywhere">
        <Span fontVariantNumeric="tabular-nums" flexShrink="0">
          {clock.timeOf(order.startsAt)}
        </Span>
        <RecordLink quiet to={pages.job(id)}>
          {order.shipName}
        </RecordLink>
      </HStack>
      <Subline>{[day !== date && formatDay(day), routeOf(order), customerName].filter(Boolean).join(' · ')}</Subline>
      <Flex gap="2" align="center" minH="8">
        <Status tone={tone}>{state}</Status>
        <Span flex="1" fontSize="xs" color="fg.muted" truncate>
          {onDuty.map(({ assetName }) => assetName).join(', ')}
        </Span>
        {mayPick && (
          <Button
            id={`pick-${id}`}
            size="xs"
            variant={verb === 'Assign' ? 'outline' : 'ghost'}
            aria-label={`${verb} a boat for ${order.shipName}`}
            aria-pressed={isPicked}
            onClick={() => onPick('press')}
          >
            {verb}
          </Button>
        )}
      </Flex>
    </Box>
  );
}

import { Box, Button, Flex, Text } from '@chakra-ui/react';
import { type DispatchBoat, pages } from '@fairlead/contracts';
import { formatQuantity, RecordLink, Status, withDaysInWords } from '@fairlead/web-kit';
import type { ReactElement } from 'react';

export const LANE_HEAD = {
  w: { base: '56', md: '72' },
  flexShrink: '0',
  position: 'sticky',
  left: '0',
  zIndex: '2',
} as const;

interface LaneHeadProps {
  boat: DispatchBoat;
  /** Present while she can be given the job that is picked. */
  onAssign?: () => void;
  isOnIt: boolean;
}

/** Who she is and, for the job that is picked, what speaks for and against her. */
export function LaneHead({ boat, onAssign, isOnIt }: LaneHeadProps): ReactElement {
  const { id, name, notReady, fit } = boat;
  const rest = fit?.restBreaches ?? [];
  const why = withDaysInWords([notReady, fit?.busyWith && `On ${fit.busyWith}.`, ...rest].filter(Boolean).join(' '));
  const miles = typeof fit?.milesAway === 'number' && `${formatQuantity(fit.milesAway)} nm away`;

  return (
    <Flex
      {...LANE_HEAD}
      ps="4"
      pe="2"
      pt="1"
      gap="2"
      align="center"
      bg="inherit"
      borderEndWidth="1px"
      borderColor="border.muted"
    >
      <Box flex="1" minW="0">
        <Box fontWeight="medium" truncate>
          <RecordLink quiet to={pages.vessel(id)}>
            {name}
          </RecordLink>
        </Box>
        <Flex gap="1" wrap="wrap" minH={{ base: '11', md: '5' }} alignContent="start">
          <Status tone={notReady ? 'bad' : 'good'}>{notReady ? 'Not ready' : 'Ready'}</Status>
          {isOnIt && <Status tone="moving">On it</Status>}
          {fit && !isOnIt && <Status tone={fit.busyWith ? 'bad' : 'good'}>{fit.busyWith ? 'Busy' : 'Free'}</Status>}
          {rest.length > 0 ? (
            <Status tone="waiting">Rest</Status>
          ) : (
            fit?.nearest && <Status tone="moving">Nearest</Status>
          )}
        </Flex>
        <Text fontSize="xs" color="fg.muted" h="8" lineHeight="1rem" lineClamp="2" title={why}>
          {[rest.length > 0 && fit?.nearest && 'Nearest', miles, why].filter(Boolean).join('. ')}
        </Text>
      </Box>
      {onAssign && (
        <Button
          data-assigns={notReady || fit?.busyWith ? 'unfit' : fit?.nearest ? 'nearest' : 'fit'}
          size="xs"
          variant={fit?.nearest ? 'solid' : 'outline'}
          aria-label={`Assign ${name}`}
          onClick={({ detail }) => detail <= 1 && onAssign()}
        >
          Assign
        </Button>
      )}
    </Flex>
  );
}

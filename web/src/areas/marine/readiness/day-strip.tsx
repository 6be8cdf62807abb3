import { Box } from '@chakra-ui/react';
import { type Days, formatDay } from '@fairlead/web-kit';
import type { ReactElement } from 'react';
import { positionOnBar } from '../position-on-bar';

/** Hatched, so that it does not rest on telling red from green. */
const HATCHED = 'repeating-linear-gradient(135deg, {colors.red.solid} 0 5px, {colors.red.emphasized} 5px 7px)';

/** The days of a range, on which she may sail or not. */
export function DayStrip({ range, notReady }: { range: Days; notReady: Days[] }): ReactElement {
  const inWords = ({ from, to }: Days): string => `Not ready from ${formatDay(from)} to ${formatDay(to)}`;
  const label = notReady.length > 0 ? notReady.map(inWords).join('. ') : 'Ready on every day';
  return (
    <Box role="img" aria-label={label} position="relative" h="3" rounded="l1" overflow="hidden" bg="green.emphasized">
      {notReady.map((days, at) => (
        <Box
          key={at}
          title={inWords(days)}
          position="absolute"
          h="full"
          bgImage={HATCHED}
          style={positionOnBar(range, days)}
        />
      ))}
    </Box>
  );
}

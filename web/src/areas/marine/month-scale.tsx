import { Box } from '@chakra-ui/react';
import { type Days, daysFrom, daysWithin, formatDate, monthsBetween } from '@fairlead/web-kit';
import type { ReactElement } from 'react';
import { positionOnBar } from './position-on-bar';

/** The months of a range, over the bars that span it. One that has only a few days in it goes without its name. */
export function MonthScale({ range }: { range: Days }): ReactElement {
  const months = monthsBetween(range.from.slice(0, 7), range.to.slice(0, 7)).map((month) => daysWithin(month, range));
  const shortest = daysFrom(range.from, range.to) / 13;
  return (
    <Box position="relative" h="5" fontSize="xs" color="fg.muted" aria-hidden>
      {months.map((month) => (
        <Box
          key={month.from}
          position="absolute"
          h="full"
          ps="1"
          borderStartWidth="1px"
          style={positionOnBar(range, month)}
        >
          {daysFrom(month.from, month.to) > shortest && formatDate(month.from, { month: 'short' })}
        </Box>
      ))}
    </Box>
  );
}

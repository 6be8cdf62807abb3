import { Box } from '@chakra-ui/react';
import type { ReactElement } from 'react';
import { formatDate, shiftMonth } from '../records/expiries/months';
import { addDays, type Days, daysFrom, placeOn } from './days';

/** The months of a range, over the bars that span it. One that has only a few days in it goes without its name. */
export function MonthScale({ range }: { range: Days }): ReactElement {
  const months: Days[] = [];
  for (let from = range.from; from <= range.to;) {
    const next = `${shiftMonth(from.slice(0, 7), 1)}-01`;
    months.push({ from, to: next > range.to ? range.to : addDays(next, -1) });
    from = next;
  }
  const shortest = daysFrom(range.from, range.to) / 13;
  return (
    <Box position="relative" h="5" fontSize="xs" color="fg.muted" aria-hidden>
      {months.map((month) => (
        <Box key={month.from} position="absolute" h="full" ps="1" borderStartWidth="1px" style={placeOn(range, month)}>
          {daysFrom(month.from, month.to) > shortest && formatDate(month.from, { month: 'short' })}
        </Box>
      ))}
    </Box>
  );
}

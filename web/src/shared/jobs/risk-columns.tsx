import { Box } from '@chakra-ui/react';
import type { RevenueRisk } from '@fairlead/contracts';
import {
  type Column,
  Day,
  formatDayCount,
  Money,
  RemedyLink,
  Status,
  Subline,
  useToday,
  withDaysInWords,
} from '@fairlead/web-kit';
import type { ReactElement } from 'react';

function ActBy({ date }: { date: string }): ReactElement {
  return date <= useToday() ? <Status tone="bad">Today</Status> : <Day date={date} />;
}

export const riskColumns: Column<RevenueRisk>[] = [
  {
    header: 'Cause',
    sort: 'vesselName',
    cell: ({ vesselName, jobNumbers, cause, page, remedy, actBy }) => (
      <>
        <Box fontWeight="medium">{vesselName}</Box>
        {withDaysInWords(cause)} <RemedyLink to={page}>{remedy}</RemedyLink>
        <Subline>{jobNumbers}</Subline>
        <Box hideFrom="sm" mt="1">
          Act by <ActBy date={actBy} />
        </Box>
      </>
    ),
  },
  { header: 'Act by', sort: 'actBy', from: 'sm', cell: ({ actBy }) => <ActBy date={actBy} /> },
  {
    header: 'At risk',
    sort: 'amount',
    align: 'end',
    cell: ({ amount, sharedAmount, days }) => (
      <>
        <Money amount={amount} />
        <Subline>{formatDayCount(days)}</Subline>
        {Number(sharedAmount) > 0 && (
          <Subline>{sharedAmount === amount ? 'All' : <Money amount={sharedAmount} />} with another cause too</Subline>
        )}
      </>
    ),
  },
];

import { Box } from '@chakra-ui/react';
import { type ExpiryRow, inWords } from '@fairlead/contracts';
import { type Column, Day, formatDayCount, NoWrap, RemedyLink, Status, type Tone } from '@fairlead/web-kit';

export const SOON_DAYS = 30;

export function urgencyOf({ daysLeft }: ExpiryRow): Extract<Tone, 'bad' | 'waiting' | 'neutral'> {
  if (daysLeft < 0) return 'bad';
  return daysLeft <= SOON_DAYS ? 'waiting' : 'neutral';
}

function timeLeft({ daysLeft }: ExpiryRow): string {
  if (daysLeft === 0) return 'Last day';
  return `${formatDayCount(Math.abs(daysLeft))} ${daysLeft < 0 ? 'overdue' : 'left'}`;
}

export const expiryColumns: Column<ExpiryRow>[] = [
  {
    header: 'What',
    sort: 'title',
    cell: ({ title }) => (
      <Box as="span" overflowWrap="anywhere">
        {title}
      </Box>
    ),
  },
  { header: 'Time left', cell: (expiry) => <Status tone={urgencyOf(expiry)}>{timeLeft(expiry)}</Status> },
  {
    header: 'Valid through',
    sort: 'expiresOn',
    from: 'sm',
    cell: ({ opensOn, expiresOn }) => (
      <>
        {opensOn && (
          <>
            <Day date={opensOn} /> to{' '}
          </>
        )}
        <Day date={expiresOn} />
      </>
    ),
  },
  { header: 'Kind', from: 'lg', cell: ({ kind }) => <NoWrap>{inWords(kind)}</NoWrap> },
  { header: 'Owner', from: 'md', cell: ({ ownerName }) => <NoWrap>{ownerName}</NoWrap> },
  {
    header: 'Next step',
    align: 'end',
    from: 'sm',
    cell: ({ renewalPage, page }) => (
      <RemedyLink to={renewalPage}>{renewalPage === page ? 'Open' : 'Renew'}</RemedyLink>
    ),
  },
];

import { Box } from '@chakra-ui/react';
import { inWords, type JobRow, type JobStatus, pages } from '@fairlead/contracts';
import { type Column, formatDay, NameAndCode, NewButton, NoWrap, Status, Subline, type Tone } from '@fairlead/web-kit';
import type { ReactElement } from 'react';

const TONES: Record<JobStatus, Tone> = {
  planned: 'waiting',
  active: 'moving',
  completed: 'good',
  cancelled: 'neutral',
};

export function JobState({ status }: { status: JobStatus }): ReactElement {
  return <Status tone={TONES[status]}>{inWords(status)}</Status>;
}

export function formatDays({ startsOn, endsOn }: Pick<JobRow, 'startsOn' | 'endsOn'>): string {
  return startsOn === endsOn ? formatDay(startsOn) : `${formatDay(startsOn)} to ${formatDay(endsOn)}`;
}

export function NewJobButton(): ReactElement {
  return (
    <NewButton needs="job.write" to={pages.job('new')}>
      New job
    </NewButton>
  );
}

export const jobColumn = {
  job: {
    header: 'Job',
    sort: 'number',
    cell: (job) => (
      <>
        <NameAndCode name={job.title} code={job.number} />
        <Box hideFrom="md">
          <Subline>{formatDays(job)}</Subline>
        </Box>
      </>
    ),
  },
  customer: { header: 'Customer', sort: 'customer', from: 'md', cell: ({ customerName }) => customerName },
  assets: { header: 'Vessels and assets', from: 'lg', cell: ({ assetNames }) => assetNames },
  days: { header: 'Dates', sort: 'startsOn', from: 'md', cell: (job) => <NoWrap>{formatDays(job)}</NoWrap> },
  status: { header: 'Status', cell: ({ status }) => <JobState status={status} /> },
} satisfies Record<string, Column<JobRow>>;

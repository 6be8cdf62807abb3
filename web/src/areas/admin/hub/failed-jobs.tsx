import { Flex, Text } from '@chakra-ui/react';
import { type FailedJob, housekeeping, inWords, type ServiceName, type ServiceState } from '@fairlead/contracts';
import { type Column, Moment, RowsTable, Status, TruncationNote, VerbButton } from '@fairlead/web-kit';
import type { ReactElement } from 'react';

interface FailedJobsProps {
  service: ServiceName;
  state: ServiceState;
  mayRetry: boolean;
}

/** Background work whose last try failed, such as mail that the server turned away. */
export function FailedJobs({
  service,
  state: { failedJobs, failedJobCount },
  mayRetry,
}: FailedJobsProps): ReactElement {
  const { retryJobs } = housekeeping(service);
  const columns: Column<FailedJob>[] = [
    { header: 'Job', cell: ({ name }) => inWords(name) },
    { header: 'Queued', from: 'md', cell: ({ queuedAt }) => <Moment at={queuedAt} /> },
    {
      header: 'Why it failed',
      cell: ({ error }) => (
        <Text overflowWrap="anywhere" whiteSpace="normal">
          {error}
        </Text>
      ),
    },
    {
      header: 'Next try',
      from: 'md',
      cell: ({ nextTryAt }) => (nextTryAt ? <Moment at={nextTryAt} /> : <Status tone="bad">Given up</Status>),
    },
    {
      header: 'Action',
      align: 'end',
      cell: ({ id }) =>
        mayRetry && (
          <VerbButton operation={retryJobs} record={{ id }} label="Retry" done="It will be tried again now" />
        ),
    },
  ];

  return (
    <>
      <RowsTable label={`Failed jobs of ${service}`} rows={failedJobs} columns={columns} />
      <TruncationNote shown={failedJobs.length} total={failedJobCount} which="oldest" />
      {mayRetry && failedJobCount > 1 && (
        <Flex px="4" py="2" justify="end">
          <VerbButton operation={retryJobs} record={{}} label="Retry all" done="They will be tried again now" />
        </Flex>
      )}
    </>
  );
}

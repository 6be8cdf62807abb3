import { Box, Flex, Text } from '@chakra-ui/react';
import { housekeeping, inWords, type ParkedEvent, type ServiceName, serviceNames } from '@fairlead/contracts';
import {
  type Column,
  Moment,
  Panel,
  RowsTable,
  Status,
  TruncationNote,
  useMay,
  useRead,
  VerbButton,
} from '@fairlead/web-kit';
import type { ReactElement } from 'react';
import { FailedJobs } from './failed-jobs';

/** A service that is down can't say so, so it is asked. */
const POLL_MS = 15_000;

export function ServiceStates(): ReactElement {
  return (
    <Panel title="Services" flush>
      {serviceNames.map((name) => (
        <ServiceState key={name} name={name} />
      ))}
    </Panel>
  );
}

function ServiceState({ name }: { name: ServiceName }): ReactElement {
  const { state, retryParked } = housekeeping(name);
  const { data, problem } = useRead(state, {}, { pollingInterval: POLL_MS });
  const mayRetry = useMay()('service.manage');

  const columns: Column<ParkedEvent>[] = [
    { header: 'Event', cell: ({ recordLabel, action }) => `${recordLabel} ${inWords(action).toLowerCase()}` },
    { header: 'Parked', from: 'md', cell: ({ parkedAt }) => <Moment at={parkedAt} /> },
    { header: 'Why it failed', cell: ({ error }) => error },
    {
      header: 'Action',
      align: 'end',
      cell: ({ id }) =>
        mayRetry && <VerbButton operation={retryParked} record={{ id }} label="Retry" done="The event was applied" />,
    },
  ];

  return (
    <Box borderColor="border.muted" _notLast={{ borderBottomWidth: '1px' }}>
      <Flex px="4" h="10" align="center" justify="space-between">
        <Text fontWeight="medium">{inWords(name)}</Text>
        {problem && <Status tone="bad">Not answering</Status>}
        {!problem &&
          data &&
          (data.parkedCount + data.failedJobCount > 0 ? (
            <Flex gap="2">
              {data.failedJobCount > 0 && <Status tone="waiting">Failed jobs: {data.failedJobCount}</Status>}
              {data.parkedCount > 0 && <Status tone="waiting">Parked events: {data.parkedCount}</Status>}
            </Flex>
          ) : (
            <Status tone="good">Running</Status>
          ))}
      </Flex>
      {data && data.parked.length > 0 && (
        <RowsTable label={`Parked events of ${name}`} rows={data.parked} columns={columns} />
      )}
      {data && <TruncationNote shown={data.parked.length} total={data.parkedCount} which="oldest" />}
      {data && data.failedJobCount > 0 && <FailedJobs service={name} state={data} mayRetry={mayRetry} />}
    </Box>
  );
}

import { Box, Field, Grid, Stack } from '@chakra-ui/react';
import { assets, type JobLog, jobLogs, type LogStart, pages } from '@fairlead/contracts';
import {
  Callout,
  DayInput,
  Empty,
  formatDay,
  Loaded,
  Page,
  Panel,
  Picker,
  RecordLink,
  RequirePermission,
  useRead,
  useRecordId,
  useToday,
} from '@fairlead/web-kit';
import { NotebookPen } from 'lucide-react';
import { type ReactElement, useState } from 'react';
import { useSearchParams } from 'react-router';
import { assetSource } from '../../../shared/assets/pickers';
import { LogForm } from './log-form';

/** A log that appears while the form is open, perhaps by a try whose answer was lost, does not take the typing away. */
function NewLog(day: { assetId: string; date: string; start: LogStart }): ReactElement {
  const { logId, assetName } = day.start;
  const [wasUnwritten] = useState(!logId);
  return (
    <>
      {logId && (
        <Callout status="info">
          {assetName} has a log for that day. <RecordLink to={pages.jobLog(logId)}>Open it</RecordLink>
        </Callout>
      )}
      {(wasUnwritten || !logId) && <LogForm {...day} />}
    </>
  );
}

export function NewLogPage(): ReactElement {
  const [search, setSearch] = useSearchParams();
  const today = useToday();
  // Someone with one vessel need not choose it.
  const vessels = useRead(assets.list, { kind: 'vessel', active: true, limit: 2 }).currentData?.items;
  const assetId = search.get('assetId') ?? (vessels?.length === 1 ? vessels[0]?.id : undefined);
  const date = search.get('date') ?? today;
  const query = useRead(jobLogs.startFrom, assetId ? { id: assetId, date } : undefined);
  const choose = (choice: Record<string, string>): void =>
    setSearch({ ...Object.fromEntries(search), ...choice }, { replace: true });

  return (
    <Page title="Write a log" back={{ to: pages.jobLogs, label: 'Job logs' }}>
      <RequirePermission operation={jobLogs.create}>
        <Stack gap="4" maxW="4xl">
          <Grid templateColumns="minmax(0, 1fr) 10rem" gap="3">
            <Field.Root gap="1">
              <Field.Label>Vessel or asset</Field.Label>
              <Picker
                source={assetSource}
                value={assetId && query.data ? { id: assetId, label: query.data.assetName } : null}
                onChange={(choice) => choice && choose({ assetId: choice.id })}
              />
            </Field.Root>
            <Field.Root gap="1">
              <Field.Label>Day</Field.Label>
              <DayInput w="full" max={today} value={date} onChange={(day) => choose({ date: day })} />
            </Field.Root>
          </Grid>
          {assetId ? (
            <Loaded query={query}>
              {(start) => <NewLog key={assetId + date} assetId={assetId} date={date} start={start} />}
            </Loaded>
          ) : (
            <Panel>
              <Empty icon={NotebookPen} title="Choose the vessel or asset">
                Its log starts from the one before.
              </Empty>
            </Panel>
          )}
        </Stack>
      </RequirePermission>
    </Page>
  );
}

function EditedLog({ log }: { log: JobLog }): ReactElement {
  const { assetId, date } = log;
  const query = useRead(jobLogs.startFrom, { id: assetId, date });
  return <Loaded query={query}>{(start) => <LogForm assetId={assetId} date={date} start={start} log={log} />}</Loaded>;
}

export function EditLogPage(): ReactElement {
  const id = useRecordId();
  const query = useRead(jobLogs.get, { id });
  const log = query.currentData;
  return (
    <Page
      title="Edit log"
      summary={log && `${log.assetName}, ${formatDay(log.date)}`}
      back={{ to: pages.jobLog(id), label: 'Log' }}
    >
      <Box maxW="4xl">
        <Loaded query={query}>{(loaded) => <EditedLog log={loaded} />}</Loaded>
      </Box>
    </Page>
  );
}

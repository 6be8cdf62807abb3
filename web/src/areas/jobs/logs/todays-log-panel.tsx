import { type JobLogRow, jobLogs, pages, type Vessel } from '@fairlead/contracts';
import {
  addDays,
  formatDay,
  formatDayCount,
  Loaded,
  NoRows,
  Panel,
  RecordLink,
  Status,
  useMay,
  useRead,
  useToday,
  withFilters,
} from '@fairlead/web-kit';
import type { ReactElement } from 'react';
import { TodayRow } from '../../../shared/routing/today-rows';
import { LogState } from './log-parts';

const MISSING_SHOWN = 3;

/** Is today's log written, and were the days before it? */
export function TodaysLogPanel({ vessel: { assetId } }: { vessel: Vessel }): ReactElement {
  const today = useToday();
  const mayWrite = useMay()('job-log.write');
  const query = useRead(jobLogs.list, { assetId, from: addDays(today, -30) });
  const missing = useRead(jobLogs.missing, { assetId }).currentData?.items ?? [];
  const logs = query.currentData?.items ?? [];
  const todays = logs.find(({ date }) => date === today);

  const rowOf = ({ id, date, status, jobNumbers, actions }: JobLogRow): ReactElement => (
    <TodayRow
      key={id}
      id={id}
      title={date === today ? "Today's log" : formatDay(date)}
      detail={jobNumbers}
      status={<LogState status={status} />}
      to={pages.jobLog(id) + (actions.includes('edit') ? '/edit' : '')}
    />
  );
  return (
    <Panel
      flush
      title="Daily log"
      action={<RecordLink to={withFilters(pages.jobLogs, { assetId })}>All logs</RecordLink>}
    >
      <Loaded query={query}>
        {() => (
          <>
            {todays && rowOf(todays)}
            {!todays &&
              (mayWrite ? (
                <TodayRow
                  title="Write today's log"
                  detail="It starts from the one before."
                  to={pages.newJobLog(assetId, today)}
                />
              ) : (
                <NoRows>Today's log is not written yet.</NoRows>
              ))}
            {logs.filter(({ date, status }) => date < today && status === 'draft').map(rowOf)}
            {mayWrite &&
              missing
                .slice(-MISSING_SHOWN)
                .map(({ id, date, jobNumbers }) => (
                  <TodayRow
                    key={id}
                    title={formatDay(date)}
                    detail={jobNumbers}
                    status={<Status tone="bad">Missing</Status>}
                    to={pages.newJobLog(assetId, date)}
                  />
                ))}
            {missing.length > MISSING_SHOWN && (
              <TodayRow
                title={`${formatDayCount(missing.length)} in all have no log`}
                to={withFilters(pages.jobLogs, { assetId })}
              />
            )}
          </>
        )}
      </Loaded>
    </Panel>
  );
}

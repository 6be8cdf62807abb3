import { Box, HStack } from '@chakra-ui/react';
import {
  inWords,
  type JobLog,
  jobLogs,
  type LoggedActivity,
  type LoggedQuantity,
  LogStatus,
  pages,
} from '@fairlead/contracts';
import {
  Callout,
  type Column,
  Facts,
  formatDay,
  Loaded,
  Muted,
  NoWrap,
  numbered,
  Page,
  Panel,
  Quantity,
  RecordLink,
  RowsTable,
  StatusPath,
  useMay,
  useRead,
  useRecordId,
  WithAside,
} from '@fairlead/web-kit';
import type { ReactElement, ReactNode } from 'react';
import { AssetLink } from '../../../shared/assets/asset-parts';
import { SigningPanel } from '../../../shared/proof/signing-panel';
import { RecordHistory } from '../../../shared/records/record-history';
import { LogActions } from './log-actions';
import { LogFuel } from './log-fuel';
import { ACTIVITY_COLOURS, DayBar, formatMinutes, LogState } from './log-parts';
import { TelemetryCheck } from './telemetry-check';

function jobLink({ jobId, jobNumber }: Pick<LoggedActivity, 'jobId' | 'jobNumber'>): ReactNode {
  if (!jobId) return <Muted>No job</Muted>;
  return (
    <RecordLink quiet to={pages.job(jobId)}>
      <NoWrap>{jobNumber}</NoWrap>
    </RecordLink>
  );
}

const activityColumns: Column<LoggedActivity>[] = [
  { header: 'Time', cell: ({ from, to }) => <NoWrap>{`${from}–${to}`}</NoWrap> },
  {
    header: 'Activity',
    cell: ({ activity }) => (
      <HStack>
        <Box boxSize="2.5" rounded="xs" flexShrink="0" bg={ACTIVITY_COLOURS[activity]} />
        {inWords(activity)}
      </HStack>
    ),
  },
  { header: 'Job', from: 'sm', cell: jobLink },
  { header: 'Remark', from: 'md', cell: ({ remark }) => remark },
  { header: 'Length', align: 'end', cell: ({ minutes }) => <NoWrap>{formatMinutes(minutes)}</NoWrap> },
];

const quantityColumns: Column<LoggedQuantity>[] = [
  { header: 'What', cell: ({ name }) => name },
  { header: 'Job', from: 'sm', cell: jobLink },
  { header: 'Quantity', align: 'end', cell: ({ quantity, unit }) => <Quantity value={quantity} unit={unit ?? ''} /> },
];

const dialColumns: Column<JobLog['dials'][number]>[] = [
  { header: 'Meter', cell: ({ name }) => name },
  { header: 'Reading', align: 'end', cell: ({ value, unit }) => <Quantity value={value} unit={unit} /> },
];

/** What did she do that day, and is it right to bill? */
export function LogPage(): ReactElement {
  const query = useRead(jobLogs.get, { id: useRecordId() });
  const log = query.currentData;
  return (
    <Page
      title={log ? `${log.assetName}, ${formatDay(log.date)}` : 'Log'}
      back={{ to: pages.jobLogs, label: 'Job logs' }}
      status={log && <LogState status={log.status} />}
      actions={log && <LogActions log={log} />}
    >
      <Loaded query={query}>{(loaded) => <LogBody log={loaded} />}</Loaded>
    </Page>
  );
}

function Billing({ shares }: Pick<JobLog, 'shares'>): ReactNode {
  const mayOpen = useMay()('invoice.read');
  const billed = (invoiceId: string | null): ReactNode => {
    if (!invoiceId) return <Muted>Not yet</Muted>;
    return mayOpen ? <RecordLink to={pages.invoice(invoiceId)}>Its invoice</RecordLink> : 'Yes';
  };
  if (shares.length === 0) return null;
  return (
    <Panel flush title="Jobs">
      <RowsTable
        label="Jobs"
        rows={numbered(shares)}
        columns={[
          { header: 'Job', cell: jobLink },
          { header: 'Billed', align: 'end', cell: ({ invoiceId }) => billed(invoiceId) },
        ]}
      />
    </Panel>
  );
}

function LogBody({ log }: { log: JobLog }): ReactElement {
  const { status, reason, windForce, waveHeight, quantities, dials } = log;
  const stage = LogStatus.options.indexOf(status);
  return (
    <>
      <StatusPath stages={LogStatus.options.map(inWords)} reached={status === 'invoiced' ? stage + 1 : stage} />
      {status === 'draft' && reason && (
        <Callout status="warning" title="It was sent back">
          {reason}
        </Callout>
      )}
      {status === 'submitted' && log.actions.includes('reopen') && !log.actions.includes('approve') && (
        <Callout status="info">
          It can be approved once its last activity has ended, at {log.activities.at(-1)?.to}.
        </Callout>
      )}
      <TelemetryCheck log={log} />
      <WithAside
        last={<RecordHistory id={log.id} />}
        aside={
          <>
            <LogFuel log={log} />
            <Billing shares={log.shares} />
          </>
        }
      >
        <Panel flush title="Activities">
          <Box p="4">
            <DayBar log={log} h="5" />
          </Box>
          <RowsTable label="Activities" rows={numbered(log.activities)} columns={activityColumns} />
        </Panel>
        <Panel>
          <Facts
            notes={{ Remarks: log.remarks }}
            facts={{
              'Vessel or asset': <AssetLink of={log} />,
              'Length of the day': log.dayMinutes !== 1440 && formatMinutes(log.dayMinutes),
              Weather: log.weather,
              Wind: windForce !== null && `Force ${windForce}`,
              Waves: waveHeight && <Quantity value={waveHeight} unit="m" />,
              'Crew aboard': log.crewAboard?.toString(),
              Passengers: log.passengers?.toString(),
              'Submitted by': log.submittedBy?.name,
              'Approved by': log.approvedBy?.name,
            }}
          />
        </Panel>
        {quantities.length > 0 && (
          <Panel flush title="Quantities">
            <RowsTable label="Quantities" rows={numbered(quantities)} columns={quantityColumns} />
          </Panel>
        )}
        {dials.length > 0 && (
          <Panel flush title="Meter readings">
            <RowsTable
              label="Meter readings"
              rows={numbered(dials)}
              columns={dialColumns}
              rowLink={({ meterId }) => pages.meter(meterId)}
            />
          </Panel>
        )}
        {log.shares.map(({ jobId, jobNumber }) => (
          <SigningPanel
            key={jobId}
            work={{ jobId, logId: log.id }}
            title={log.shares.length > 1 ? `Signature for ${jobNumber}` : undefined}
          />
        ))}
      </WithAside>
    </>
  );
}

import { type Alarm, alarms, inWords, pages, type Sent } from '@fairlead/contracts';
import {
  type Column,
  ListPreview,
  Moment,
  NameAndCode,
  NoWrap,
  RecordLink,
  Status,
  type Tone,
} from '@fairlead/web-kit';
import type { ReactElement, ReactNode } from 'react';
import { ALARMS_PATH, AssetLink } from '../../../shared/telemetry/telemetry-parts';

export function AlarmState({ alarm: { status, severity } }: { alarm: Alarm }): ReactElement {
  const raised = severity === 'critical' ? 'bad' : 'waiting';
  const tones: Record<Alarm['status'], Tone> = { raised, acknowledged: 'moving', shelved: 'neutral', cleared: 'good' };
  return <Status tone={tones[status]}>{status === 'raised' ? 'To acknowledge' : inWords(status)}</Status>;
}

export function WorkOrderLink({ alarm: { workOrderId, workOrderNumber } }: { alarm: Alarm }): ReactNode {
  return (
    workOrderId && (
      <RecordLink to={pages.workOrder(workOrderId)}>
        <NoWrap>{workOrderNumber}</NoWrap>
      </RecordLink>
    )
  );
}

export const alarmColumn = {
  title: { header: 'Alarm', cell: ({ title, severity }) => <NameAndCode name={title} code={inWords(severity)} /> },
  place: {
    header: 'On',
    cell: (alarm) =>
      alarm.assetId ? (
        <AssetLink of={alarm} quiet />
      ) : (
        <RecordLink to={pages.device(alarm.deviceId)} quiet>
          {alarm.deviceName}
        </RecordLink>
      ),
  },
  status: { header: 'Status', cell: (alarm) => <AlarmState alarm={alarm} /> },
  raised: { header: 'Raised', sort: 'raisedAt', from: 'md', cell: ({ raisedAt }) => <Moment at={raisedAt} /> },
  cleared: { header: 'Cleared', from: 'xl', cell: ({ clearedAt }) => clearedAt && <Moment at={clearedAt} /> },
  workOrder: { header: 'Work order', from: 'lg', cell: (alarm) => <WorkOrderLink alarm={alarm} /> },
} satisfies Record<string, Column<Alarm>>;

interface ListPreviewProps {
  title: string;
  filters: Sent<typeof alarms.list>;
  none: string;
  narrow?: boolean;
}

export function AlarmsPreview({ narrow, ...glance }: ListPreviewProps): ReactElement {
  const { title, place, status, raised, workOrder } = alarmColumn;
  return (
    <ListPreview
      {...glance}
      list={alarms.list}
      all={ALARMS_PATH}
      columns={narrow ? [title, status, raised] : [title, place, status, raised, workOrder]}
      rowLink={({ id }) => pages.alarm(id)}
    />
  );
}

import { Text } from '@chakra-ui/react';
import { type Alarm, alarms, deviceReadings, inWords, pages } from '@fairlead/contracts';
import {
  Callout,
  DialogButton,
  Facts,
  Form,
  FormButtons,
  Loaded,
  Moment,
  named,
  NoteField,
  notify,
  optionsOf,
  Page,
  Panel,
  RecordLink,
  SelectField,
  useOperationForm,
  useRead,
  useRecordId,
  VerbButton,
  withFilters,
} from '@fairlead/web-kit';
import { type ReactElement, type ReactNode, useState } from 'react';
import { useNavigate } from 'react-router';
import { AssetField } from '../../../shared/assets/pickers';
import { RecordHistory } from '../../../shared/records/record-history';
import { ALARMS_PATH, AssetLink, readingsPath } from '../../../shared/telemetry/telemetry-parts';
import { KeyChart } from '../readings/key-chart';
import { AlarmState, WorkOrderLink } from './alarm-columns';

const HOUR_MS = 3_600_000;
const SHELVES = { 1: 'An hour', 8: '8 hours', 24: 'A day', 168: 'A week', 720: '30 days' };

interface AlarmFormProps {
  alarm: Alarm;
  onDone: () => void;
}

/** What happened, and what is being done about it? */
export function AlarmPage(): ReactElement {
  const query = useRead(alarms.get, { id: useRecordId() });
  const alarm = query.currentData;
  return (
    <Page
      title={alarm?.title ?? 'Alarm'}
      status={alarm && <AlarmState alarm={alarm} />}
      summary={alarm?.detail}
      back={{ to: ALARMS_PATH, label: 'Alarms' }}
      actions={alarm && <Actions alarm={alarm} />}
    >
      <Loaded query={query}>{(loaded) => <Body key={loaded.id} alarm={loaded} />}</Loaded>
    </Page>
  );
}

function Body({ alarm }: { alarm: Alarm }): ReactElement {
  const { clearedAt, shelvedUntil } = alarm;
  const facts = {
    Asset: alarm.assetId && <AssetLink of={alarm} />,
    Device: <RecordLink to={pages.device(alarm.deviceId)}>{alarm.deviceName}</RecordLink>,
    Rule: <RecordLink to={pages.alarmRule(alarm.ruleId)}>{inWords(alarm.severity)} rule</RecordLink>,
    Raised: <Moment at={alarm.raisedAt} />,
    Cleared: clearedAt && <Moment at={clearedAt} />,
    'Shelved until': shelvedUntil && <Moment at={shelvedUntil} />,
    'Acknowledged by': alarm.acknowledgedBy?.name,
    'Work order': alarm.workOrderId && <WorkOrderLink alarm={alarm} />,
  };
  return (
    <>
      {alarm.fromBacklog && (
        <Callout status="info">This is known only from readings that arrived late, so nobody was notified.</Callout>
      )}
      <Panel>
        <Facts facts={facts} note={alarm.comment} />
      </Panel>
      <AlarmChart alarm={alarm} />
      <RecordHistory id={alarm.id} />
    </>
  );
}

/** From an hour before it was raised, and live while it is open. */
function AlarmChart({ alarm: { deviceId, key, raisedAt, clearedAt } }: { alarm: Alarm }): ReactNode {
  const shown = useRead(deviceReadings.keys, key ? { id: deviceId } : undefined).currentData?.items.find(
    (row) => row.key === key,
  );
  const [openedAt] = useState(Date.now);
  const navigate = useNavigate();
  if (!shown) return null;

  const between = (from: number, to: number): { from: string; to: string } => ({
    from: new Date(from).toISOString(),
    to: new Date(to).toISOString(),
  });
  const start = Date.parse(raisedAt) - HOUR_MS;
  const period = clearedAt ? between(start, Date.parse(clearedAt) + HOUR_MS) : { hours: (openedAt - start) / HOUR_MS };
  const zoom = (from: number, to: number): void => {
    void navigate(withFilters(readingsPath('device', deviceId), { ...between(from, to), key: shown.key }));
  };
  return <KeyChart owner="device" id={deviceId} shown={shown} period={period} onZoom={zoom} />;
}

function Actions({ alarm }: { alarm: Alarm }): ReactElement {
  const can = (verb: string): boolean => alarm.actions.includes(verb);

  return (
    <>
      {can('unshelve') && (
        <VerbButton operation={alarms.unshelve} record={alarm} label="Bring back" done="It is off the shelf" />
      )}
      <DialogButton label="Shelve" title="Shelve this alarm" size="sm" offered={can('shelve')}>
        {(close) => <ShelveForm alarm={alarm} onDone={close} />}
      </DialogButton>
      <DialogButton
        label="Raise work order"
        title="Raise a work order"
        size="sm"
        variant={alarm.status === 'acknowledged' ? 'solid' : 'outline'}
        offered={can('raise-work-order')}
      >
        {(close) => <WorkOrderForm alarm={alarm} onDone={close} />}
      </DialogButton>
      {can('acknowledge') && (
        <VerbButton
          operation={alarms.acknowledge}
          record={alarm}
          variant="solid"
          label="Acknowledge"
          done="It is acknowledged"
        />
      )}
    </>
  );
}

function ShelveForm({ alarm, onDone }: AlarmFormProps): ReactElement {
  const form = useOperationForm({
    operation: alarms.shelve,
    record: alarm,
    values: { hours: '8', comment: '' },
    onDone,
  });
  return (
    <Form form={form} guarded={false}>
      <Text color="fg.muted">Meanwhile, this rule notifies nobody about {alarm.deviceName}.</Text>
      <SelectField name="hours" label="For" options={optionsOf(SHELVES)} />
      <NoteField name="comment" label="Why" />
      <FormButtons submit="Shelve" />
    </Form>
  );
}

function WorkOrderForm({ alarm, onDone }: AlarmFormProps): ReactElement {
  const form = useOperationForm({
    operation: alarms.raiseWorkOrder,
    record: alarm,
    values: { assetId: named(alarm.assetId, alarm.assetName) },
    onDone: ({ workOrderNumber }) => {
      notify(`${workOrderNumber ?? 'A work order'} is raised`);
      onDone();
    },
  });
  return (
    <Form form={form} guarded={false}>
      <AssetField name="assetId" label="Asset" hint="Choose the component, if you know which it is." />
      <FormButtons submit="Raise work order" />
    </Form>
  );
}

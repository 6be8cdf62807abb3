import { HStack, Span } from '@chakra-ui/react';
import { devices, type Meter, type MeterReading, meters, pages, pmSchedules } from '@fairlead/contracts';
import {
  Callout,
  type Column,
  DataTable,
  DialogButton,
  Empty,
  Facts,
  formatQuantity,
  ListPreview,
  Loaded,
  Moment,
  Muted,
  Page,
  Panel,
  Quantity,
  RecordLink,
  SheetButton,
  Status,
  useList,
  useMay,
  useRead,
  useRecordId,
  VerbButton,
  WithAside,
} from '@fairlead/web-kit';
import { Gauge } from 'lucide-react';
import type { ReactElement, ReactNode } from 'react';
import { AssetLink, METERS_PATH } from '../../../shared/assets/asset-parts';
import { scheduleColumn } from '../../../shared/assets/schedule-columns';
import { RecordHistory } from '../../../shared/records/record-history';
import { MeterState } from './meter-columns';
import { MeterForm } from './meter-form';
import { CorrectionForm, DecisionForm, ReadButton, ReplacementForm } from './reading-forms';

function ReadingNote({ reading: { status, finalValue, note } }: { reading: MeterReading }): ReactNode {
  return (
    <HStack wrap="wrap" gap="1">
      {status === 'held' && <Status tone="waiting">Held</Status>}
      {status === 'discarded' && <Status tone="neutral">Struck out</Status>}
      {finalValue !== null && <Status tone="moving">New meter after {formatQuantity(finalValue)}</Status>}
      <Span fontSize="xs" color="fg.muted">
        {note}
      </Span>
    </HStack>
  );
}

function ReadingActions({ reading }: { reading: MeterReading }): ReactElement {
  const can = (verb: string): boolean => reading.actions.includes(verb);
  const figure = formatQuantity(reading.value);
  return (
    <HStack gap="0" justify="end" wrap={{ base: 'wrap', md: 'nowrap' }}>
      <DialogButton
        size="2xs"
        variant="ghost"
        label="Reset"
        title={`Was it reset to ${figure}?`}
        offered={can('accept-as-reset')}
      >
        {(close) => <DecisionForm reading={reading} decision="reset" onDone={close} />}
      </DialogButton>
      <DialogButton size="2xs" variant="ghost" label="Correct" title={`Correct ${figure}`} offered={can('correct')}>
        {(close) => <CorrectionForm reading={reading} onDone={close} />}
      </DialogButton>
      <DialogButton
        size="2xs"
        variant="ghost"
        label="Strike out"
        title={`Strike out ${figure}?`}
        offered={can('discard')}
      >
        {(close) => <DecisionForm reading={reading} decision="discard" onDone={close} />}
      </DialogButton>
    </HStack>
  );
}

function readingColumns(unit: string): Column<MeterReading>[] {
  return [
    { header: 'Read at', sort: 'at', cell: ({ at }) => <Moment at={at} /> },
    { header: 'Reading', align: 'end', cell: ({ value, source }) => source !== 'move' && formatQuantity(value) },
    {
      header: 'Lifetime',
      align: 'end',
      from: 'sm',
      cell: ({ lifetime }) => lifetime && <Quantity value={lifetime} unit={unit} />,
    },
    { header: 'By', from: 'lg', cell: ({ by }) => by?.name ?? <Muted>Its device</Muted> },
    { header: 'Note', cell: (reading) => <ReadingNote reading={reading} /> },
    { header: 'Put right', align: 'end', cell: (reading) => <ReadingActions reading={reading} /> },
  ];
}

function MeterBody({ meter, deviceName }: { meter: Meter; deviceName?: string }): ReactElement {
  const { id, unit, dial, dailyRate, followsMeterId, deviceId, heldCount } = meter;
  const readings = useList(meters.readings, { id });
  return (
    <>
      {heldCount > 0 && (
        <Callout status="warning" title={`${heldCount} of its device's readings can't be right`}>
          They are left out of the total. Strike out a stray figure, such as the zero after a restart. If the counter
          really started again, take the first of them as a reset.{' '}
          <RecordLink quiet underlined to="?status=held&sort=at">
            Show only those
          </RecordLink>
        </Callout>
      )}
      <WithAside
        aside={
          <ListPreview
            title="Counts for"
            list={pmSchedules.list}
            filters={{ meterId: id, active: true }}
            all={pages.pmSchedules}
            columns={[scheduleColumn.title, scheduleColumn.forecast]}
            rowLink={(schedule) => pages.pmSchedule(schedule.id)}
            none="No schedule counts on it."
          />
        }
      >
        <Panel>
          <Facts
            facts={{
              Asset: <AssetLink of={meter} />,
              Lifetime: <Quantity value={meter.lifetime} unit={unit} />,
              Reading: dial && <Quantity value={dial} unit={unit} />,
              'A day, lately': dailyRate && <Quantity value={Number(dailyRate).toFixed(1)} unit={unit} />,
              Follows: followsMeterId && (
                <RecordLink to={pages.meter(followsMeterId)}>{meter.followsMeterName}</RecordLink>
              ),
              'Fed by': deviceId && (
                <RecordLink to={pages.device(deviceId)}>{`${deviceName ?? 'A device'}, ${meter.key ?? ''}`}</RecordLink>
              ),
            }}
          />
        </Panel>
      </WithAside>
      <DataTable
        list={readings}
        columns={readingColumns(unit)}
        empty={
          <Empty
            icon={Gauge}
            title={meter.follows ? 'Its readings are those of the meter that it follows' : 'No readings yet'}
          />
        }
      />
      <RecordHistory id={id} />
    </>
  );
}

export function MeterPage(): ReactElement {
  const query = useRead(meters.get, { id: useRecordId() });
  const meter = query.currentData;
  const deviceId = useMay()('telemetry.read') && meter?.deviceId;
  const deviceName = useRead(devices.get, deviceId ? { id: deviceId } : undefined).currentData?.name;

  const actions = meter && (
    <>
      {meter.actions.includes('discard-held') && (
        <VerbButton
          operation={meters.discardHeld}
          record={meter}
          label="Strike out all held"
          done="The held readings are struck out"
          confirm={{ title: 'Strike out all held readings?', consequence: "They can't be accepted afterwards." }}
        />
      )}
      <DialogButton
        size="sm"
        label="Replace meter"
        title="Record a new meter"
        offered={meter.actions.includes('replace')}
      >
        {(close) => <ReplacementForm meter={meter} onDone={close} />}
      </DialogButton>
      {meter.actions.includes('edit') && (
        <SheetButton label="Edit" title={meter.name}>
          {(close) => <MeterForm assetId={meter.assetId} meter={meter} deviceName={deviceName} onDone={close} />}
        </SheetButton>
      )}
      <ReadButton primary meter={meter} />
    </>
  );
  return (
    <Page
      title={meter?.name ?? 'Meter'}
      back={{ to: METERS_PATH, label: 'Meters' }}
      status={meter && <MeterState meter={meter} />}
      actions={actions}
    >
      <Loaded query={query}>{(loaded) => <MeterBody meter={loaded} deviceName={deviceName} />}</Loaded>
    </Page>
  );
}

import { inWords, pages, type PlannedPart, type PmSchedule, pmSchedules, workOrders } from '@fairlead/contracts';
import {
  type Column,
  Day,
  DialogButton,
  Facts,
  Form,
  formatDayCount,
  FormButtons,
  LinkButton,
  ListPreview,
  Loaded,
  MultiPickerField,
  notify,
  Page,
  Panel,
  Quantity,
  RecordLink,
  RowsTable,
  useOperationForm,
  useRead,
  useRecordId,
  VerbButton,
  WithAside,
} from '@fairlead/web-kit';
import type { ReactElement } from 'react';
import { AssetLink } from '../../../shared/assets/asset-parts';
import { assetSource } from '../../../shared/assets/pickers';
import { cadenceOf, dueInWords, IntervalUsed, onMeter, ScheduleState } from '../../../shared/assets/schedule-columns';
import { workColumn } from '../../../shared/assets/work-columns';
import { itemColumn } from '../../../shared/inventory/stock-columns';
import { RecordHistory } from '../../../shared/records/record-history';
import { Checklist } from '../work-orders/checklist';

const partColumns: Column<PlannedPart>[] = [
  itemColumn,
  { header: 'Quantity', align: 'end', cell: ({ quantity, unitCode }) => <Quantity value={quantity} unit={unitCode} /> },
];

export function SchedulePage(): ReactElement {
  const query = useRead(pmSchedules.get, { id: useRecordId() });
  const schedule = query.currentData;
  return (
    <Page
      title={schedule?.title ?? 'Schedule'}
      back={{ to: pages.pmSchedules, label: 'Schedules' }}
      status={schedule && <ScheduleState state={schedule.state} />}
      actions={schedule && <ScheduleActions schedule={schedule} />}
    >
      <Loaded query={query}>{(loaded) => <ScheduleBody schedule={loaded} />}</Loaded>
    </Page>
  );
}

function CopyForm({ id, onDone }: { id: string; onDone: () => void }): ReactElement {
  const form = useOperationForm({
    operation: pmSchedules.copy,
    values: { id, assetIds: [] },
    onDone: ({ schedules }) => {
      notify(`Copied to ${schedules.map(({ assetName }) => assetName).join(', ')}`, 'Give each its last-done figures.');
      onDone();
    },
  });
  return (
    <Form form={form}>
      <MultiPickerField
        name="assetIds"
        label="Sister assets"
        source={assetSource}
        hint="Each counts from today, on its own meter."
      />
      <FormButtons submit="Copy schedule" />
    </Form>
  );
}

function ScheduleActions({ schedule }: { schedule: PmSchedule }): ReactElement {
  const { id, title, workOrderId } = schedule;
  const can = (verb: string): boolean => schedule.actions.includes(verb);
  const ending = {
    title: `End ${title}?`,
    consequence:
      'It raises no more work. Its work order is cancelled unless it was started, or is on critical equipment.',
  };
  return (
    <>
      {can('end') && (
        <VerbButton
          operation={pmSchedules.end}
          record={schedule}
          variant="ghost"
          label="End schedule"
          done={`${title} has ended`}
          confirm={ending}
        />
      )}
      {can('resume') && (
        <VerbButton operation={pmSchedules.resume} record={schedule} label="Resume" done={`${title} runs again`} />
      )}
      <DialogButton size="sm" label="Copy" title="Copy to sister assets" offered={can('copy')}>
        {(close) => <CopyForm id={id} onDone={close} />}
      </DialogButton>
      {can('edit') && (
        <LinkButton variant="outline" to={`${pages.pmSchedule(id)}/edit`}>
          Edit
        </LinkButton>
      )}
      {can('raise') && (
        <VerbButton operation={pmSchedules.raise} record={schedule} label="Raise now" done="Its work order is raised" />
      )}
      {workOrderId && <LinkButton to={pages.workOrder(workOrderId)}>Open {schedule.workOrderNumber}</LinkButton>}
    </>
  );
}

function ScheduleBody({ schedule }: { schedule: PmSchedule }): ReactElement {
  const { id, meterId, meterUnit, forecastOn, leadDays, leadReading, estimatedHours, parts, active } = schedule;
  const lead = [Number(leadReading) > 0 && onMeter(leadReading, meterUnit), leadDays > 0 && formatDayCount(leadDays)];
  return (
    <WithAside
      last={<RecordHistory id={id} />}
      aside={
        <ListPreview
          title="Work orders"
          list={workOrders.list}
          filters={{ scheduleId: id, sort: '-number' }}
          all={pages.workOrders}
          columns={[workColumn.number, workColumn.status]}
          rowLink={(order) => pages.workOrder(order.id)}
          none="It has raised none yet."
        />
      }
    >
      <Panel>
        <Facts
          notes={{ Instructions: schedule.description }}
          facts={{
            Asset: <AssetLink of={schedule} />,
            Every: `${cadenceOf(schedule)}, ${schedule.mode}`,
            'Next due': dueInWords(schedule.nextDueOn, schedule.nextDueReading, meterUnit),
            Interval: active && <IntervalUsed schedule={schedule} />,
            Expected: forecastOn && <Day date={forecastOn} />,
            'Last done': dueInWords(schedule.lastDoneOn, schedule.lastDoneReading, meterUnit).replace(' or ', ', '),
            'Meter now': meterId && (
              <RecordLink to={pages.meter(meterId)}>{onMeter(schedule.meterLifetime, meterUnit)}</RecordLink>
            ),
            'Raised early by': lead.filter(Boolean).join(' or '),
            Kind: inWords(schedule.kind),
            Priority: inWords(schedule.priority),
            'Assigned to': schedule.assignee?.name,
            Estimate: estimatedHours && <Quantity value={estimatedHours} unit="h" />,
            'Sign-off': schedule.needsSignOff && 'By a second person',
          }}
        />
      </Panel>
      <Checklist steps={schedule.checklist} planned />
      {parts.length > 0 && (
        <Panel flush title={`Parts from ${schedule.warehouseName ?? ''}`}>
          <RowsTable label="Parts" rows={parts.map((part) => ({ ...part, id: part.itemId }))} columns={partColumns} />
        </Panel>
      )}
    </WithAside>
  );
}

import { Stack } from '@chakra-ui/react';
import { meters, pages, type PmSchedule, pmSchedules } from '@fairlead/contracts';
import {
  type Choice,
  DateField,
  DecimalField,
  FieldRow,
  Form,
  FormButtons,
  Loaded,
  named,
  Page,
  Panel,
  PickerField,
  type PickerSource,
  SelectField,
  TextField,
  TickField,
  useOperationForm,
  useRead,
  useRecordId,
  wholeNumber,
  wordOptions,
} from '@fairlead/web-kit';
import { type ReactElement, useMemo } from 'react';
import { useWatch } from 'react-hook-form';
import { useNavigate } from 'react-router';
import { AssetField } from '../../../shared/assets/pickers';
import { WithAssetFromAddress } from '../form-parts';
import { JobFields, JobLines, jobRows, jobValues, MODES, PERIODS, withFilledLines } from './job-fields';

function MeterField(): ReactElement {
  const assetId = (useWatch({ name: 'assetId' }) as Choice | null)?.id;

  const source = useMemo(
    (): PickerSource<typeof meters.list> => ({
      list: meters.list,
      filters: { servingId: assetId, active: true },
      toChoice: ({ id, name, assetName }) => ({ id, label: name, detail: assetName }),
    }),
    [assetId],
  );
  return (
    <PickerField
      name="meterId"
      label="Meter"
      source={source}
      placeholder={assetId ? 'None' : 'Choose the asset first'}
    />
  );
}

function ScheduleForm({ schedule, asset }: { schedule?: PmSchedule; asset: Choice | null }): ReactElement {
  const navigate = useNavigate();
  const form = useOperationForm({
    operation: schedule ? pmSchedules.update : pmSchedules.create,
    posts: schedule ? undefined : { page: pages.pmSchedule, change: pmSchedules.update },
    record: schedule,
    values: {
      ...jobValues(schedule),
      assetId: asset,
      kind: schedule?.kind ?? 'preventive',
      mode: schedule?.mode ?? 'fixed',
      every: { count: String(schedule?.every?.count ?? ''), unit: schedule?.every?.unit ?? 'month' },
      startOn: schedule?.startOn ?? '',
      leadDays: String(schedule?.leadDays ?? ''),
      lastDoneOn: schedule?.lastDoneOn ?? '',
      meterId: named(schedule?.meterId, schedule?.meterName),
      meterInterval: schedule?.meterInterval ?? '',
      leadReading: schedule?.leadReading ?? '',
      lastDoneReading: schedule?.lastDoneReading ?? '',
      standsAlone: schedule?.standsAlone ?? false,
    },
    rows: jobRows,
    toInput: ({ every, leadDays, ...values }) => ({
      ...withFilledLines(values),
      every: every.count.trim() ? { count: wholeNumber(every.count), unit: every.unit } : null,
      leadDays: wholeNumber(leadDays),
    }),
    onDone: ({ id }) => navigate(pages.pmSchedule(id)),
  });

  return (
    <Form form={form}>
      <Panel>
        <Stack gap="4">
          <FieldRow>
            {!schedule && <AssetField name="assetId" label="Asset" />}
            <TextField name="title" label="Title" placeholder="500 h service" />
            <SelectField name="kind" label="Kind" options={wordOptions(['preventive', 'inspection'])} />
          </FieldRow>
          <JobFields />
        </Stack>
      </Panel>
      <Panel title="When it falls due: by meter, by calendar, or whichever comes first">
        <Stack gap="4">
          <FieldRow>
            <MeterField />
            <DecimalField name="meterInterval" label="Meter interval" />
            <DecimalField
              name="lastDoneReading"
              label="Last done at"
              hint="The lifetime total then. Today's, if left empty."
            />
            <DecimalField name="leadReading" label="Raise this much early" />
          </FieldRow>
          <FieldRow>
            <DecimalField name="every.count" label="Every" />
            <SelectField name="every.unit" label="Period" options={PERIODS} />
            <DateField name="lastDoneOn" label="Last done on" />
            <DecimalField name="leadDays" label="Raise this many days early" />
          </FieldRow>
          <FieldRow>
            <SelectField name="mode" label="The next one counts" options={MODES} />
            <TextField
              name="startOn"
              type="date"
              label="First due on"
              hint="One period after it was last done, if left empty."
            />
          </FieldRow>
          <TickField
            name="standsAlone"
            label="Always a work order of its own"
            hint="Otherwise a service at a multiple of its interval absorbs it when the two fall due together."
          />
        </Stack>
      </Panel>
      <JobLines />
      <FormButtons submit="Save schedule" />
    </Form>
  );
}

export function NewSchedulePage(): ReactElement {
  return (
    <Page title="New schedule" back={{ to: pages.pmSchedules, label: 'Schedules' }}>
      <WithAssetFromAddress>{(asset) => <ScheduleForm asset={asset} />}</WithAssetFromAddress>
    </Page>
  );
}

export function EditSchedulePage(): ReactElement {
  const id = useRecordId();
  const query = useRead(pmSchedules.get, { id });
  return (
    <Page
      title="Edit schedule"
      summary={query.currentData?.assetName}
      back={{ to: pages.pmSchedule(id), label: query.currentData?.title ?? 'Schedule' }}
    >
      <Loaded query={query}>
        {(schedule) => <ScheduleForm schedule={schedule} asset={named(schedule.assetId, schedule.assetName)} />}
      </Loaded>
    </Page>
  );
}

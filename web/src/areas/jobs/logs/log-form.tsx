import { Stack } from '@chakra-ui/react';
import { type JobLog, jobLogs, type LogStart, pages } from '@fairlead/contracts';
import {
  Callout,
  DecimalField,
  FieldRow,
  Form,
  formatQuantity,
  FormButtons,
  type FormCommand,
  NoteField,
  notify,
  Panel,
  TextField,
  useOperationForm,
  wholeNumber,
} from '@fairlead/web-kit';
import type { ReactElement } from 'react';
import { useWatch } from 'react-hook-form';
import { useNavigate } from 'react-router';
import { FigureGrid, FuelPanel } from './fuel-fields';
import { ActivitiesPanel, QuantitiesPanel } from './log-lines';
import { formatMinutes } from './log-parts';
import { type LogValues, logValues } from './log-values';
import { ProposedLog } from './proposed-log';

interface LogFormProps {
  assetId: string;
  date: string;
  start: LogStart;
  log?: JobLog;
}

function entriesOf({ startsAt, activities, quantities, fuel, ...values }: LogValues): object {
  const { opening, received, price, burnt, delivered, sounding } = fuel;
  return {
    ...values,
    activities: activities.map((line, at) => ({
      ...line,
      activity: line.activity.toLowerCase().replace(' ', '-'),
      from: at === 0 ? startsAt : '',
    })),
    quantities: quantities.slice(0, quantities.findLastIndex(({ name, quantity }) => name + quantity) + 1),
    fuel: [opening, received, price, burnt, delivered, sounding].some(Boolean) ? fuel : null,
    windForce: wholeNumber(values.windForce),
    crewAboard: wholeNumber(values.crewAboard),
    passengers: wholeNumber(values.passengers),
  };
}

function hintOf({ dial, fedByDevice }: LogStart['meters'][number]): string {
  const last = dial ? `It last showed ${formatQuantity(dial)}.` : 'It has not been read yet.';
  return fedByDevice ? `${last} A device feeds its meter.` : last;
}

/** Made for a phone. What is typed stays on it through a lost link, and is sent later for the same day. */
export function LogForm({ assetId, date, start, log }: LogFormProps): ReactElement {
  const navigate = useNavigate();
  const sending = (submit: boolean): FormCommand<typeof jobLogs.create | typeof jobLogs.update, LogValues> => ({
    operation: log ? jobLogs.update : jobLogs.create,
    posts: submit || !log ? { page: pages.jobLog, change: jobLogs.update } : undefined,
    toInput: (values) => ({ ...entriesOf(values), assetId, date, submit }),
    onDone: ({ id, status }) => {
      notify(status === 'draft' ? 'The log is saved' : 'The log is submitted');
      return navigate(pages.jobLog(id));
    },
  });
  const meterOf = ({ meterId }: LogValues['dials'][number]): LogStart['meters'][number] | undefined =>
    start.meters.find((meter) => meter.meterId === meterId);
  const form = useOperationForm({
    ...sending(true),
    alternative: { ...sending(false), label: 'Save draft' },
    record: log,
    draftName: `log ${assetId} ${date}`,
    values: logValues(start, log),
    rows: {
      dials: { key: ({ meterId }) => meterId, name: (dial) => meterOf(dial)?.name ?? '', fixed: true },
      quantities: { key: ({ name, jobId }) => name && `${name} ${jobId}`, name: ({ name }) => name },
    },
    fieldOf: (path) => (path === 'activities.0.from' ? 'startsAt' : path),
  });
  const dials = (useWatch({ control: form.fields.control, name: 'dials' }) as LogValues['dials']).map(meterOf);

  return (
    <Form form={form}>
      {start.dayMinutes !== 1440 && (
        <Callout status="info">The clocks change, so this day has {formatMinutes(start.dayMinutes)}.</Callout>
      )}
      <ActivitiesPanel start={start} action={<ProposedLog assetId={assetId} date={date} />} />
      <QuantitiesPanel start={start} />
      <FuelPanel start={start} />
      {dials.length > 0 && (
        <Panel title="Meter readings at the end of the day">
          <FieldRow>
            {dials.map(
              (meter, at) =>
                meter && (
                  <DecimalField
                    key={meter.meterId}
                    name={`dials.${at}.value`}
                    label={`${meter.name}, in ${meter.unit}`}
                    hint={hintOf(meter)}
                  />
                ),
            )}
          </FieldRow>
        </Panel>
      )}
      <Panel title="Weather and people">
        <Stack gap="4">
          <TextField name="weather" label="Weather" />
          <FigureGrid>
            <DecimalField name="windForce" label="Wind force" />
            <DecimalField name="waveHeight" label="Waves in metres" />
            <DecimalField name="crewAboard" label="Crew aboard" />
            <DecimalField name="passengers" label="Passengers" />
          </FigureGrid>
          <NoteField name="remarks" label="Remarks" />
        </Stack>
      </Panel>
      <FormButtons wide submit="Submit log" />
    </Form>
  );
}

import { Button, Stack } from '@chakra-ui/react';
import { type JobLog, jobLogs, type LogStart, pages } from '@fairlead/contracts';
import {
  Callout,
  DecimalField,
  FieldRow,
  Form,
  formatQuantity,
  FormButtons,
  NoteField,
  notify,
  Panel,
  TextField,
  useOperationForm,
  wholeNumber,
} from '@fairlead/web-kit';
import type { ReactElement } from 'react';
import { useNavigate } from 'react-router';
import { FigureGrid, FuelPanel } from './fuel-fields';
import { ActivitiesPanel, QuantitiesPanel } from './log-lines';
import { formatMinutes } from './log-parts';
import { type LogValues, logValues } from './log-values';

interface LogFormProps {
  assetId: string;
  date: string;
  start: LogStart;
  log?: JobLog;
}

function entriesOf({ startsAt, activities, quantities, fuel, ...values }: LogValues): object {
  const { opening, received, burnt, delivered, sounding } = fuel;
  return {
    ...values,
    activities: activities.map((line, at) => ({
      ...line,
      activity: line.activity.toLowerCase().replace(' ', '-'),
      from: at === 0 ? startsAt : '',
    })),
    quantities: quantities.slice(0, quantities.findLastIndex(({ name, quantity }) => name + quantity) + 1),
    fuel: [opening, received, burnt, delivered, sounding].some(Boolean) ? fuel : null,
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
  const form = useOperationForm({
    operation: log ? jobLogs.update : jobLogs.create,
    record: log,
    draftName: `log ${assetId} ${date}`,
    values: logValues(start, log),
    toInput: (values) => ({ ...entriesOf(values), assetId, date }),
    fieldOf: (path) => (path === 'activities.0.from' ? 'startsAt' : path),
    onDone: ({ id, status }) => {
      notify(status === 'draft' ? 'The log is saved' : 'The log is submitted');
      return navigate(pages.jobLog(id));
    },
  });
  const send = (submit: boolean): Promise<void> => {
    form.fields.setValue('submit', submit);
    return form.submit();
  };
  // A draft on the device may be older than the list of meters.
  const dials = (form.fields.getValues('dials') as LogValues['dials']).map(({ meterId }) =>
    start.meters.find((meter) => meter.meterId === meterId),
  );

  return (
    <Form form={{ ...form, submit: () => send(true) }}>
      {start.dayMinutes !== 1440 && (
        <Callout status="info">The clocks change, so this day has {formatMinutes(start.dayMinutes)}.</Callout>
      )}
      <ActivitiesPanel start={start} />
      <QuantitiesPanel start={start} />
      <FuelPanel start={start} />
      {dials.length > 0 && (
        <Panel title="Dials at the end of the day">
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
      <FormButtons wide submit="Submit log">
        <Button variant="outline" onClick={() => void send(false)}>
          Save draft
        </Button>
      </FormButtons>
    </Form>
  );
}

import { Grid, Stack } from '@chakra-ui/react';
import { ChargedTime, DayOfWeek, ShipMeasure } from '@fairlead/contracts';
import {
  decimalColumn,
  DecimalField,
  editingTypedLines,
  FieldRow,
  type LineColumn,
  LineGrid,
  Panel,
  SelectField,
  TextField,
  TickListField,
  wordOptions,
} from '@fairlead/web-kit';
import type { ReactElement } from 'react';
import { TaxRateField } from '../../../shared/masters/tax-rate-field';
import { CurrencyField } from '../../../shared/masters/trade-terms';

const SHARED = 'minmax(0, 1fr)';

export const bandLines = editingTypedLines(
  { upTo: '', first: '', further: '' },
  { upTo: 'size', first: 'first price', further: 'further price' },
);
export const fuelLines = editingTypedLines({ from: '', rate: '' }, { from: 'day as YYYY-MM-DD', rate: 'percentage' });
export const holidayLines = editingTypedLines({ date: '' }, { date: 'day as YYYY-MM-DD' });

const bandColumns = [
  decimalColumn('upTo', 'Ships up to', SHARED),
  decimalColumn('first', 'First period', SHARED),
  decimalColumn('further', 'Each further period', SHARED),
];

function dayColumn(field: string, header: string): LineColumn {
  return { header, width: SHARED, cell: (line) => <TextField name={`${line}.${field}`} label={header} type="date" /> };
}

export function HeadingFields({ asksFirstDay }: { asksFirstDay: boolean }): ReactElement {
  return (
    <Panel>
      <Stack gap="4">
        <FieldRow>
          <TextField name="code" label="Code" />
          <TextField name="name" label="Name" />
          <TextField name="area" label="Port or zone" />
        </FieldRow>
        <FieldRow>
          {asksFirstDay && <TextField name="firstDay" type="date" label="First day of these prices" />}
          <TextField name="validTo" type="date" label="Last day of the tariff" />
          <CurrencyField />
          <TaxRateField name="taxRate" label="Tax %" hint="For customers with no contract." />
        </FieldRow>
      </Stack>
    </Panel>
  );
}

export function EditionFields(): ReactElement {
  return (
    <>
      <Panel title="Time">
        <FieldRow>
          <TextField name="firstMinutes" label="First period (minutes)" inputMode="numeric" />
          <TextField name="furtherMinutes" label="Further periods (minutes)" inputMode="numeric" />
          <SelectField name="timed" label="Time charged" options={wordOptions(ChargedTime.options)} />
          <SelectField name="sizeBy" label="Bands go by" options={wordOptions(ShipMeasure.options)} />
        </FieldRow>
      </Panel>
      <Panel flush title="Bands, for each boat">
        <LineGrid name="bands" noun="band" columns={bandColumns} editing={bandLines} />
      </Panel>
      <Panel title="Minimums, waiting and cancellation">
        <Stack gap="4">
          <FieldRow>
            <TextField name="minimumMinutes" label="Minimum time (minutes)" inputMode="numeric" />
            <DecimalField name="waitingPrice" label="Waiting price" hint="For each further period begun." />
            <TextField name="cancellationHours" label="Notice to cancel (hours)" inputMode="numeric" />
          </FieldRow>
          <FieldRow>
            <DecimalField name="minimum" label="Minimum charge" />
            <TextField name="freeWaitingMinutes" label="Free waiting (minutes)" inputMode="numeric" />
            <DecimalField name="cancellationRate" label="Late cancellation %" hint="Of the first period's price." />
          </FieldRow>
        </Stack>
      </Panel>
      <Panel title="Surcharges, of which the highest applies">
        <Grid templateColumns={{ base: SHARED, md: `${SHARED} 10rem` }} gap="6">
          <Stack gap="4">
            <FieldRow>
              <DecimalField name="nightRate" label="Night %" />
              <DecimalField name="weekendRate" label="Weekend %" />
              <DecimalField name="holidayRate" label="Holiday %" />
            </FieldRow>
            <FieldRow>
              <TextField name="nightFrom" type="time" label="Night begins" />
              <TextField name="nightTo" type="time" label="Night ends" />
            </FieldRow>
          </Stack>
          <TickListField name="weekendDays" label="Weekend days" options={wordOptions(DayOfWeek.options)} />
        </Grid>
      </Panel>
    </>
  );
}

export function CalendarFields(): ReactElement {
  const fuelColumns = [dayColumn('from', 'From'), decimalColumn('rate', 'Fuel %', '7rem')];
  return (
    <Grid templateColumns={{ base: SHARED, lg: `repeat(2, ${SHARED})` }} gap="4" alignItems="start">
      <Panel flush title="Fuel surcharge">
        <LineGrid name="fuelSurcharges" noun="fuel rate" columns={fuelColumns} editing={fuelLines} />
      </Panel>
      <Panel flush title="Holidays">
        <LineGrid name="holidays" noun="holiday" columns={[dayColumn('date', 'Holiday')]} editing={holidayLines} />
      </Panel>
    </Grid>
  );
}

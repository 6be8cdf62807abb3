import { inWords, type PmScheduleRow } from '@fairlead/contracts';
import {
  type Column,
  Day,
  daysFrom,
  formatDay,
  formatQuantity,
  Gauge,
  Muted,
  Status,
  type Tone,
  useToday,
} from '@fairlead/web-kit';
import type { ReactElement, ReactNode } from 'react';
import { assetColumn } from './asset-parts';

const DAYS_IN = { day: 1, week: 7, month: 30.44, year: 365.25 };
const TONES: Record<PmScheduleRow['state'], Tone> = {
  planned: 'neutral',
  due: 'waiting',
  overdue: 'bad',
  deferred: 'moving',
  ended: 'neutral',
};

export function onMeter(total: string | null, unit: string | null): string | null {
  return total && `${formatQuantity(total)} ${unit ?? ''}`;
}

export function dueInWords(on: string | null, reading: string | null, unit: string | null): string {
  return [onMeter(reading, unit), on && formatDay(on)].filter(Boolean).join(' or ');
}

export function cadenceOf({ every, meterInterval, meterUnit }: PmScheduleRow): string {
  const period = every && `${every.count} ${every.unit}${every.count === 1 ? '' : 's'}`;
  return [onMeter(meterInterval, meterUnit), period].filter(Boolean).join(' or ');
}

export function ScheduleState({ state }: Pick<PmScheduleRow, 'state'>): ReactElement {
  return <Status tone={TONES[state]}>{inWords(state)}</Status>;
}

/** How much of the interval has been used, by whichever leg is further along. */
export function IntervalUsed({ schedule }: { schedule: PmScheduleRow }): ReactNode {
  const { every, nextDueOn, meterInterval, nextDueReading, meterLifetime, meterUnit, state } = schedule;
  const today = useToday();
  const legs: { left: number; of: number; unit: string }[] = [];
  if (every && nextDueOn) {
    const left = daysFrom(today, nextDueOn);
    legs.push({ left, of: every.count * DAYS_IN[every.unit], unit: Math.abs(left) === 1 ? 'day' : 'days' });
  }
  if (meterInterval) {
    legs.push({
      left: Number(nextDueReading) - Number(meterLifetime),
      of: Number(meterInterval),
      unit: meterUnit ?? '',
    });
  }
  const [leg] = legs.sort((a, b) => a.left / a.of - b.left / b.of);
  if (!leg || state === 'ended') return null;

  const label = `${formatQuantity(Math.abs(leg.left).toFixed(1))} ${leg.unit} ${leg.left < 0 ? 'over' : 'left'}`;
  const palette = state === 'overdue' ? 'red' : state === 'planned' ? 'sea' : 'orange';
  return <Gauge share={Math.max(0, 100 - (100 * leg.left) / leg.of)} label={label} palette={palette} />;
}

function Forecast({ schedule: { state, forecastOn } }: { schedule: PmScheduleRow }): ReactElement {
  if (state !== 'planned') return <ScheduleState state={state} />;
  return forecastOn ? <Day date={forecastOn} /> : <Muted>No rate yet</Muted>;
}

export const scheduleColumn = {
  title: { header: 'Schedule', sort: 'title', cell: ({ title }) => title },
  asset: { ...assetColumn, sort: 'asset', from: undefined },
  cadence: { header: 'Every', from: 'lg', cell: cadenceOf },
  next: { header: 'Next due', from: 'xl', cell: (row) => dueInWords(row.nextDueOn, row.nextDueReading, row.meterUnit) },
  used: { header: 'Interval', from: 'md', cell: (schedule) => <IntervalUsed schedule={schedule} /> },
  forecast: { header: 'Expected', sort: 'due', cell: (schedule) => <Forecast schedule={schedule} /> },
} satisfies Record<string, Column<PmScheduleRow>>;

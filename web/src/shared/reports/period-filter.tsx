import { type RelativePeriod, relativePeriods } from '@fairlead/contracts';
import { DatesFilter, DayFilter, type List, optionsOf, Select } from '@fairlead/web-kit';
import type { ReactElement } from 'react';
import type { ReportList } from './breakdown';

const TYPED = 'typed';

const SPANS = { '': 'All time', ...relativePeriods };

const DAYS: Partial<Record<RelativePeriod | '', string>> = {
  '': 'Today',
  yesterday: 'Yesterday',
  'last-week': 'End of last week',
  'last-month': 'End of last month',
  'last-quarter': 'End of last quarter',
  'last-year': 'End of last year',
};

/** A period that moves with the calendar, beside the days that it comes to. Typing a day fixes them. */
export function PeriodFilter({ report, usual = SPANS[''] }: { report: ReportList; usual?: string }): ReactElement {
  const isOnADay = 'asOf' in report.operation.input.shape;
  const choices = isOnADay ? DAYS : { ...SPANS, '': usual };
  const { period, from, to, asOf } = report.filters;
  const chosen = period ?? ((from ?? to ?? asOf) ? TYPED : '');

  const days = chosen === TYPED ? { from, to, asOf } : report.query.data?.dates;
  const withDays: List = {
    ...report,
    filters: { ...days },
    set: (changes) => report.set({ period: undefined, ...days, ...changes }),
  };

  return (
    <>
      <Select
        w={{ base: 'full', sm: '44' }}
        label="Period"
        value={chosen}
        options={optionsOf(
          chosen in choices ? choices : { ...choices, [chosen]: isOnADay ? 'Chosen day' : 'Chosen days' },
        )}
        onChange={(next) => report.set({ period: next, from: undefined, to: undefined, asOf: undefined })}
      />
      {isOnADay ? <DayFilter list={withDays} name="asOf" label="As of" /> : <DatesFilter list={withDays} />}
    </>
  );
}

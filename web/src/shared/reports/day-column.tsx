import { type Column, Day, NameAndCode } from '@fairlead/web-kit';

/** For rows that each stand for one day of one vessel. */
export const vesselDayColumn: Column<{ name: string; date: string | null }> = {
  header: 'Day',
  sort: 'date',
  cell: ({ date, name }) => <NameAndCode name={date && <Day date={date} />} code={name} />,
};

import { Box } from '@chakra-ui/react';
import { Activity, type LogStart } from '@fairlead/contracts';
import {
  decimalColumn,
  editingTypedLines,
  type LineColumn,
  LineFact,
  LineGrid,
  type Option,
  Panel,
  SelectField,
  TextField,
  typedColumn,
  wordOptions,
} from '@fairlead/web-kit';
import type { ReactElement } from 'react';
import { useWatch } from 'react-hook-form';
import { wholeDay } from './log-values';

function jobColumn({ jobs }: LogStart, whenEmpty: string): LineColumn {
  const options: Option[] = [
    { value: '', label: whenEmpty },
    ...jobs.map(({ id, number, title }) => ({ value: id, label: `${title}, ${number}` })),
  ];
  return {
    header: 'Job',
    width: 'minmax(0, 1.3fr)',
    cell: (line) => <SelectField name={`${line}.jobId`} label="Job" options={options} />,
  };
}

function From({ index }: { index: number }): ReactElement {
  const time = useWatch({ name: index === 0 ? 'startsAt' : `activities.${index - 1}.to` }) as string;
  return <LineFact label="From">{time}</LineFact>;
}

export function ActivitiesPanel({ start, action }: { start: LogStart; action: ReactElement }): ReactElement {
  // When the clocks go back, a time may need its offset, which a phone's number pad can't type.
  const inputMode = start.dayMinutes > 1440 ? 'text' : 'numeric';
  const columns: LineColumn[] = [
    {
      header: 'Activity',
      width: '9rem',
      cell: (line) => (
        <SelectField name={`${line}.activity`} label="Activity" options={wordOptions(Activity.options)} />
      ),
    },
    { header: 'From', width: '3rem', wideOnly: true, cell: (_line, index) => <From index={index} /> },
    {
      header: 'Until',
      width: '6rem',
      cell: (line) => <TextField name={`${line}.to`} label="Until" inputMode={inputMode} />,
    },
    jobColumn(start, 'No job'),
    typedColumn('remark', 'Remark'),
  ];
  return (
    <Panel flush title="Activities" action={action}>
      <Box p="4">
        <Box maxW="sm">
          <TextField
            name="startsAt"
            label="The log begins at"
            inputMode={inputMode}
            hint="Write times as 0630. The day ends at 2400."
          />
        </Box>
      </Box>
      <LineGrid
        name="activities"
        noun="activity"
        columns={columns}
        editing={editingTypedLines(wholeDay(start), { activity: 'activity', to: 'until', remark: 'remark' })}
      />
    </Panel>
  );
}

export function QuantitiesPanel({ start }: { start: LogStart }): ReactElement {
  const blank = { name: '', quantity: '', unit: '', jobId: start.jobs[0]?.id ?? '' };
  const columns: LineColumn[] = [
    typedColumn('name', 'What'),
    decimalColumn('quantity', 'Quantity', '7rem'),
    typedColumn('unit', 'Unit', '5rem'),
    jobColumn(start, "The day's job"),
  ];
  return (
    <Panel flush title="Quantities">
      <LineGrid
        name="quantities"
        noun="quantity"
        columns={columns}
        editing={editingTypedLines(blank, { name: 'what', quantity: 'quantity', unit: 'unit' })}
      />
    </Panel>
  );
}

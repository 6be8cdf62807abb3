import { type CheckedStep, inWords, isOutOfLimits } from '@fairlead/contracts';
import { type Column, formatQuantity, Muted, numbered, Panel, Quantity, RowsTable, Status } from '@fairlead/web-kit';
import type { ReactNode } from 'react';

const TONES = { done: 'good', failed: 'bad', 'not-applicable': 'neutral' } as const;

export function limitsOf({ low, high, unit }: Pick<CheckedStep, 'low' | 'high' | 'unit'>): string {
  if (!unit) return '';
  if (low && high) return `${formatQuantity(low)} to ${formatQuantity(high)} ${unit}`;
  if (low) return `At least ${formatQuantity(low)} ${unit}`;
  return high ? `At most ${formatQuantity(high)} ${unit}` : `In ${unit}`;
}

function StepReading({ step }: { step: CheckedStep }): ReactNode {
  if (!step.reading) return null;
  if (!isOutOfLimits(step)) return <Quantity value={step.reading} unit={step.unit ?? ''} />;
  return <Status tone="bad">{formatQuantity(step.reading)}, out of limits</Status>;
}

const stepColumn: Column<CheckedStep> = { header: 'Step', cell: ({ text }) => text };
const limitsColumn: Column<CheckedStep> = { header: 'Limits', cell: limitsOf };
const checkedColumns: Column<CheckedStep>[] = [
  stepColumn,
  { ...limitsColumn, from: 'md' },
  { header: 'Reading', align: 'end', cell: (step) => <StepReading step={step} /> },
  {
    header: 'Result',
    align: 'end',
    cell: ({ result }) => (result ? <Status tone={TONES[result]}>{inWords(result)}</Status> : <Muted>To do</Muted>),
  },
];

/** `planned` is for a schedule, whose steps have no outcome. */
export function Checklist({ steps, planned }: { steps: CheckedStep[]; planned?: boolean }): ReactNode {
  if (steps.length === 0) return null;
  return (
    <Panel flush title="Checklist">
      <RowsTable
        label="Checklist"
        rows={numbered(steps)}
        columns={planned ? [stepColumn, limitsColumn] : checkedColumns}
      />
    </Panel>
  );
}

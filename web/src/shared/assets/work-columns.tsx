import { Span, Wrap } from '@chakra-ui/react';
import { inWords, type WorkOrderRow } from '@fairlead/contracts';
import { type Column, Day, Money, Muted, NameAndCode, NoWrap, Status, type Tone } from '@fairlead/web-kit';
import type { ReactElement, ReactNode } from 'react';
import { assetColumn } from './asset-parts';
import { dueInWords } from './schedule-columns';

const TONES: Record<WorkOrderRow['status'], Tone> = {
  open: 'neutral',
  'in-progress': 'moving',
  'on-hold': 'waiting',
  completed: 'good',
  cancelled: 'neutral',
};

/** What the work is waiting for, if it is waiting. */
export function blockerOf({ awaitsSignOff, awaitsDeferral, short }: WorkOrderRow): string | undefined {
  if (awaitsSignOff) return 'To sign off';
  if (awaitsDeferral) return 'Awaits approval';
  return short ? 'Short of parts' : undefined;
}

export function WorkStatus({ order }: { order: WorkOrderRow }): ReactElement {
  const holdUp = blockerOf(order);
  return <Status tone={holdUp ? 'waiting' : TONES[order.status]}>{holdUp ?? inWords(order.status)}</Status>;
}

export function Due({ order: { dueOn, dueReading, meterUnit, overdue } }: { order: WorkOrderRow }): ReactNode {
  const due = dueInWords(dueOn, dueReading, meterUnit);
  if (!overdue) return due;
  return (
    <span>
      {due} <Status tone="bad">Overdue</Status>
    </span>
  );
}

export function PriorityMark({ priority }: Pick<WorkOrderRow, 'priority'>): ReactNode {
  if (priority === 'low' || priority === 'normal') return inWords(priority);
  return <Status tone={priority === 'urgent' ? 'bad' : 'waiting'}>{inWords(priority)}</Status>;
}

export const workColumn = {
  number: { header: 'Number', cell: ({ number }) => <NoWrap>{number}</NoWrap> },
  work: { header: 'Work', sort: 'number', cell: ({ title, number }) => <NameAndCode name={title} code={number} /> },
  asset: assetColumn,
  priority: { header: 'Priority', from: 'xl', cell: ({ priority }) => <PriorityMark priority={priority} /> },
  assignee: { header: 'Assigned to', from: 'xl', cell: ({ assignee }) => assignee?.name ?? <Muted>Nobody</Muted> },
  planned: { header: 'Planned', sort: 'plannedOn', from: 'lg', cell: ({ plannedOn }) => <Day date={plannedOn} /> },
  due: { header: 'Due', from: 'md', cell: (order) => <Due order={order} /> },
  status: {
    header: 'Status',
    cell: (order) => (
      <Wrap gap="1">
        <WorkStatus order={order} />
        {order.overdue && (
          <Span hideFrom="md">
            <Status tone="bad">Overdue</Status>
          </Span>
        )}
      </Wrap>
    ),
  },
  completed: { header: 'Completed', from: 'sm', cell: ({ completedOn }) => completedOn && <Day date={completedOn} /> },
  cost: { header: 'Cost', align: 'end', cell: ({ cost }) => <Money amount={cost} /> },
} satisfies Record<string, Column<WorkOrderRow>>;

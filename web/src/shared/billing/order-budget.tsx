import { Span } from '@chakra-ui/react';
import { type BudgetCheck, commitments, type PurchaseOrder } from '@fairlead/contracts';
import { type Column, Money, Panel, RowsTable, Status, Subline, useRead } from '@fairlead/web-kit';
import type { ReactElement, ReactNode } from 'react';

type Line = BudgetCheck['lines'][number];

const columns: Column<Line>[] = [
  { header: 'Account', cell: ({ name }) => name },
  { header: 'Budget', align: 'end', from: 'md', cell: ({ budget }) => <Money amount={budget} /> },
  {
    header: 'Left now',
    align: 'end',
    from: 'sm',
    cell: ({ remaining, waiting }) => (
      <>
        <Money amount={remaining} />
        {Number(waiting) !== 0 && (
          <Subline>
            <Money amount={waiting} /> waits for approval
          </Subline>
        )}
      </>
    ),
  },
  { header: 'This order', align: 'end', cell: ({ amount }) => <Money amount={amount} /> },
  { header: 'Would remain', align: 'end', cell: ({ after }) => <Remaining amount={after} /> },
];

export function Remaining({ amount }: { amount: string }): ReactElement {
  return (
    <Span color={Number(amount) < 0 ? 'fg.error' : undefined} fontWeight="medium">
      <Money amount={amount} />
    </Span>
  );
}

/** What an order that is not decided yet would leave of its budget. With no budget, there is nothing to show. */
export function OrderBudget({ order: { id, status } }: { order: PurchaseOrder }): ReactNode {
  const isUndecided = status === 'draft' || status === 'pending' || status === 'rejected';
  const check = useRead(commitments.ofOrder, isUndecided ? { id } : undefined).currentData;
  if (!isUndecided || !check?.budgetName || (check.lines.length === 0 && !check.isOver)) return null;
  return (
    <Panel
      flush
      title={`Budget: ${check.budgetName}`}
      action={<Status tone={check.isOver ? 'bad' : 'good'}>{check.isOver ? 'Over budget' : 'Within budget'}</Status>}
    >
      {check.lines.length > 0 && <RowsTable label="Budget" rows={check.lines} columns={columns} />}
    </Panel>
  );
}

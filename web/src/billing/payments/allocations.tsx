import { Box, Text } from '@chakra-ui/react';
import { type BillRow, type InvoiceRow, invoices, MAX_PAGE_SIZE, vendorBills } from '@fairlead/contracts';
import { decimal, toAmount } from '@fairlead/money';
import {
  Day,
  decimalColumn,
  type LineColumn,
  LineFact,
  LineGrid,
  Loaded,
  Money,
  Muted,
  orZero,
  Panel,
  useRead,
} from '@fairlead/web-kit';
import { type ReactElement, type ReactNode, useRef } from 'react';

export type Debt = InvoiceRow | BillRow;
export interface Party {
  customerId?: string | null;
  vendorId?: string | null;
}

interface Line {
  invoiceId?: string;
  billId?: string;
  amount: string;
}

interface DebtsProps {
  party: Party;
  currency?: string;
  children: (debts: Debt[]) => ReactNode;
}

/** What a customer owes, or a vendor may be paid, the longest due first. */
export function WithDebts({ party: { customerId, vendorId }, currency, children }: DebtsProps): ReactElement {
  const oldestFirst = { currency, sort: 'dueOn', limit: MAX_PAGE_SIZE } as const;
  const owed = useRead(invoices.list, customerId ? { ...oldestFirst, customerId, open: true } : undefined);
  const owing = useRead(vendorBills.list, vendorId ? { ...oldestFirst, vendorId, payable: true } : undefined);
  return <Loaded<{ items: Debt[] }> query={customerId ? owed : owing}>{({ items }) => children(items)}</Loaded>;
}

/** Sets an amount against the debts in their order, as far as it goes. */
export function spread(typed: string, currency: string, debts: readonly Debt[]): Line[] {
  let left = decimal(orZero(typed));
  return debts.map((debt) => {
    const taken = left.clamp(0, debt.currency === currency ? debt.balance : 0);
    left = left.minus(taken);
    const amount = taken.isZero() ? '' : toAmount(taken, currency);
    return 'vendorId' in debt ? { billId: debt.id, amount } : { invoiceId: debt.id, amount };
  });
}

interface AllocationOptions {
  toInput: (values: { lines: Line[] }) => object;
  fieldOf: (path: string) => string;
}

/** A form has a line for each debt, and sends only those with an amount. */
export function useAllocations(): AllocationOptions {
  const sentLines = useRef<number[]>([]);
  return {
    toInput: (values) => {
      const filled = [...values.lines.entries()].filter(([, { amount }]) => Number(amount) !== 0);
      sentLines.current = filled.map(([index]) => index);
      return { ...values, allocations: filled.map(([, line]) => line) };
    },
    fieldOf: (path) => {
      const [field, at] = path.split('.');
      if (field !== 'allocations') return path;
      return at === undefined ? 'lines' : `lines.${sentLines.current[Number(at)] ?? 0}.amount`;
    },
  };
}

export function AllocationLines({ debts }: { debts: readonly Debt[] }): ReactElement {
  const of =
    (cell: (debt: Debt) => ReactNode): LineColumn['cell'] =>
    (_line, index) =>
      debts[index] && cell(debts[index]);
  const columns: LineColumn[] = [
    {
      header: 'Set against',
      width: 'minmax(0, 1fr)',
      cell: of((debt) => (
        <Box py={{ md: '2' }} fontWeight="medium">
          {debt.number} <Muted>{'vendorId' in debt ? debt.vendorNumber : debt.customerReference}</Muted>
        </Box>
      )),
    },
    {
      header: 'Due',
      width: '7rem',
      wideOnly: true,
      cell: of(({ dueOn }) => (
        <LineFact label="Due">
          <Day date={dueOn} />
        </LineFact>
      )),
    },
    {
      header: 'Balance',
      width: '8rem',
      align: 'end',
      cell: of(({ balance, currency }) => (
        <LineFact label="Balance">
          <Money amount={balance} currency={currency} />
        </LineFact>
      )),
    },
    decimalColumn('amount', 'Allocate', '8rem'),
  ];
  if (debts.length === 0)
    return <Text color="fg.muted">Nothing is open to set it against, so it is kept as credit.</Text>;
  return (
    <Panel flush>
      <LineGrid columns={columns} />
    </Panel>
  );
}

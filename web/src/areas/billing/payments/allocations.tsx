import { Box, Text } from '@chakra-ui/react';
import { type BillRow, type InvoiceRow, invoices, vendorBills } from '@fairlead/contracts';
import { decimal, sum, toAmount } from '@fairlead/money';
import {
  Day,
  DecimalField,
  type LineColumn,
  LineFact,
  LineGrid,
  Loaded,
  Money,
  Muted,
  orZero,
  Panel,
  type RowRule,
  useReadAll,
} from '@fairlead/web-kit';
import { type ReactElement, type ReactNode, useRef } from 'react';
import { useFormContext, useWatch } from 'react-hook-form';

export type Debt = InvoiceRow | BillRow;
export interface Party {
  customerId?: string | null;
  vendorId?: string | null;
}

export interface AllocationLine {
  debt: Pick<Debt, 'id' | 'number' | 'dueOn' | 'balance' | 'currency'> & { reference: string | null; isBill: boolean };
  amount: string;
  /** The user typed this amount, so it stays whatever the payment's own becomes. */
  isTyped: boolean;
}

interface DebtsProps {
  party: Party;
  currency?: string;
  children: (debts: Debt[]) => ReactNode;
}

/** What a customer owes, or a vendor may be paid, the longest due first. */
export function WithDebts({ party: { customerId, vendorId }, currency, children }: DebtsProps): ReactElement {
  const oldestFirst = { currency, sort: 'dueOn' } as const;
  const owed = useReadAll(invoices.list, customerId ? { ...oldestFirst, customerId, open: true } : undefined);
  const owing = useReadAll(vendorBills.list, vendorId ? { ...oldestFirst, vendorId, payable: true } : undefined);
  return <Loaded<{ items: Debt[] }> query={customerId ? owed : owing}>{({ items }) => children(items)}</Loaded>;
}

export function linesFor(debts: readonly Debt[]): AllocationLine[] {
  return debts.map((debt) => {
    const { id, number, dueOn, balance, currency } = debt;
    const isBill = 'vendorId' in debt;
    const reference = isBill ? debt.vendorNumber : debt.customerReference;
    return { debt: { id, number, dueOn, balance, currency, reference, isBill }, amount: '', isTyped: false };
  });
}

/** Sets what is left of an amount, after the typed lines, against the other debts in their order, as far as it goes. */
export function spread(typed: string, currency: string, lines: readonly AllocationLine[]): AllocationLine[] {
  let left = decimal(orZero(typed)).minus(sum(lines.map((line) => (line.isTyped ? orZero(line.amount) : '0'))));
  return lines.map((line) => {
    if (line.isTyped) return line;
    const taken = left.clamp(0, line.debt.currency === currency ? line.debt.balance : 0);
    left = left.minus(taken);
    return { ...line, amount: taken.isZero() ? '' : toAmount(taken, currency) };
  });
}

interface AllocationOptions {
  rows: { lines: RowRule<AllocationLine> };
  toInput: (values: { lines: AllocationLine[] }) => object;
  fieldOf: (path: string) => string;
}

/** A form has a line for each debt, and sends only those with an amount. */
export function useAllocations(): AllocationOptions {
  const sentLines = useRef<number[]>([]);
  return {
    rows: { lines: { key: ({ debt }) => debt.id, name: ({ debt }) => debt.number ?? '', fixed: true } },
    toInput: (values) => {
      const filled = [...values.lines.entries()].filter(([, { amount }]) => Number(amount) !== 0);
      sentLines.current = filled.map(([index]) => index);
      const allocations = filled.map(([, { debt, amount }]) => ({
        [debt.isBill ? 'billId' : 'invoiceId']: debt.id,
        amount,
      }));
      return { ...values, allocations };
    },
    fieldOf: (path) => {
      const [field, at] = path.split('.');
      if (field !== 'allocations') return path;
      return at === undefined ? 'lines' : `lines.${sentLines.current[Number(at)] ?? 0}.amount`;
    },
  };
}

export function AllocationLines(): ReactElement {
  const { setValue } = useFormContext();
  const lines = useWatch({ name: 'lines' }) as AllocationLine[];
  const of =
    (cell: (debt: AllocationLine['debt']) => ReactNode): LineColumn['cell'] =>
    (_line, index) =>
      lines[index] && cell(lines[index].debt);
  const columns: LineColumn[] = [
    {
      header: 'Set against',
      width: 'minmax(0, 1fr)',
      cell: of((debt) => (
        <Box py={{ md: '2' }} fontWeight="medium">
          {debt.number} <Muted>{debt.reference}</Muted>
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
    {
      header: 'Allocate',
      width: '8rem',
      align: 'end',
      cell: (line) => (
        <Box onChangeCapture={() => setValue(`${line}.isTyped`, true)}>
          <DecimalField name={`${line}.amount`} label="Allocate" />
        </Box>
      ),
    },
  ];
  if (lines.length === 0)
    return <Text color="fg.muted">Nothing is open to set it against, so it is kept as credit.</Text>;
  return (
    <Panel flush>
      <LineGrid columns={columns} />
    </Panel>
  );
}

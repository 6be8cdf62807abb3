import type { DocumentLine, Invoice } from '@fairlead/contracts';
import {
  type Column,
  DiscountedPrice,
  formatQuantity,
  Money,
  Panel,
  Quantity,
  RowsTable,
  Sums,
} from '@fairlead/web-kit';
import type { ReactElement, ReactNode } from 'react';
import { LineAccount } from '../../../shared/billing/account-fields';

type Totals = Pick<Invoice, 'currency' | 'net' | 'taxes' | 'total'>;
type Settled = Pick<Invoice, 'paid' | 'credited' | 'writtenOff' | 'balance' | 'creditFor'>;

/** The sums under a document. `more` follows the total. */
export function DocumentSums({
  currency,
  net,
  taxes,
  total,
  more = {},
}: Totals & { more?: Record<string, string> }): ReactElement {
  const taxed = taxes
    .filter(({ rate }) => rate !== '0')
    .map(({ rate, tax }) => [`Tax at ${formatQuantity(rate)}%`, tax] as const);
  const sums = Object.entries({ Net: net, ...Object.fromEntries(taxed), Total: total, ...more });
  return (
    <Sums
      sums={Object.fromEntries(sums.map(([label, amount]) => [label, <Money amount={amount} currency={currency} />]))}
    />
  );
}

function settledSums({ paid, credited, writtenOff, balance, creditFor }: Settled): Record<string, string> {
  if (creditFor) return Number(balance) > 0 ? { 'Not yet applied': balance } : {};
  const taken = Object.entries({ Paid: paid, Credited: credited, 'Written off': writtenOff }).filter(
    ([, amount]) => Number(amount) > 0,
  );
  return taken.length > 0
    ? { ...Object.fromEntries(taken.map(([label, amount]) => [label, `-${amount}`])), Balance: balance }
    : {};
}

interface LinesProps<Line> {
  document: Totals & Settled & Pick<Invoice, 'pricesIncludeTax'> & { lines: Line[] };
  describe?: (line: Line) => ReactNode;
}

export function DocumentLines<Line extends DocumentLine>({ document, describe }: LinesProps<Line>): ReactElement {
  const { currency, lines, pricesIncludeTax } = document;
  const columns: Column<Line>[] = [
    {
      header: 'Description',
      cell: (line) => (
        <>
          {describe?.(line) ?? line.description}
          <LineAccount id={line.accountId} />
        </>
      ),
    },
    {
      header: 'Quantity',
      align: 'end',
      from: 'sm',
      cell: ({ quantity, unit }) => <Quantity value={quantity} unit={unit ?? ''} />,
    },
    {
      header: pricesIncludeTax ? 'Price with tax' : 'Price',
      align: 'end',
      from: 'sm',
      cell: (line) => <DiscountedPrice line={line} currency={currency} />,
    },
    { header: 'Tax', align: 'end', from: 'md', cell: ({ taxRate }) => `${formatQuantity(taxRate)}%` },
    { header: 'Net', align: 'end', cell: ({ net }) => <Money amount={net} currency={currency} /> },
  ];
  return (
    <Panel flush>
      <RowsTable label="Lines" rows={lines} columns={columns} />
      <DocumentSums {...document} more={settledSums(document)} />
    </Panel>
  );
}

import { Box, Flex, Text } from '@chakra-ui/react';
import { type DocumentLine, percentage, signedFigure } from '@fairlead/contracts';
import { decimal, type InvoiceTotals, invoiceTotals, lineNet, plain, type TaxedAmount } from '@fairlead/money';
import {
  decimalColumn,
  DecimalField,
  filled,
  type LineColumn,
  type LineEditing,
  LineFact,
  LineGrid,
  Money,
  orZero,
  Panel,
  swapDecimalMark,
  typedColumn,
} from '@fairlead/web-kit';
import type { ReactElement, ReactNode } from 'react';
import { useWatch } from 'react-hook-form';
import { useAccountColumn } from '../../../shared/billing/account-fields';
import { taxRateColumn } from '../../../shared/masters/tax-rate-field';
import { DocumentSums } from './document-lines';

export type TypedValues = Record<
  'description' | 'quantity' | 'unit' | 'unitPrice' | 'taxRate' | 'discountRate',
  string
> & { accountId?: string };

export const blankLine: TypedValues = {
  description: '',
  quantity: '1',
  unit: '',
  unitPrice: '',
  taxRate: '',
  discountRate: '',
};

export function typedValuesOf({
  description,
  quantity,
  unit,
  unitPrice,
  taxRate,
  discountRate,
  accountId,
}: DocumentLine): TypedValues {
  return { description, quantity, unit: unit ?? '', unitPrice, taxRate, discountRate, ...(accountId && { accountId }) };
}

function isBlank({ description, unitPrice }: TypedValues): boolean {
  return !description && !unitPrice;
}

/** Enter past the last cell adds a line, which is dropped if it stays empty. */
export function withoutBlankEnd<Line extends TypedValues>(lines: Line[], { keep = 1 } = {}): Line[] {
  return filled(lines, { isBlank }, { keep });
}

function taxedAmount({ quantity, unitPrice, taxRate, discountRate }: TypedValues, currency: string): TaxedAmount {
  const terms = {
    quantity: orZero(quantity, signedFigure),
    unitPrice: orZero(unitPrice),
    discountRate: orZero(discountRate, percentage),
  };
  return { amount: lineNet(terms, currency), taxRate: orZero(taxRate, percentage) };
}

function LineAmount({ line }: { line: string }): ReactElement {
  const [values = blankLine, currency] = useWatch({ name: [line, 'currency'] }) as [TypedValues | undefined, string];
  return (
    <LineFact label="Amount">
      <Money amount={taxedAmount(values, currency).amount} currency={currency} />
    </LineFact>
  );
}

const columns: LineColumn[] = [
  typedColumn('description', 'Description'),
  {
    ...decimalColumn('quantity', 'Quantity', '5.5rem'),
    cell: (line) => <DecimalField name={`${line}.quantity`} label="Quantity" signed />,
  },
  typedColumn('unit', 'Unit', '4.5rem'),
  decimalColumn('unitPrice', 'Unit price', '7rem'),
  taxRateColumn,
  decimalColumn('discountRate', 'Discount %', '4.5rem', '0'),
  { header: 'Amount', width: '7rem', align: 'end', cell: (line) => <LineAmount line={line} /> },
];

const editing: LineEditing<TypedValues> = {
  blank: blankLine,
  isBlank,
  pasteHint: 'description, quantity, unit price, tax %.',
  fromPasted: (rows) =>
    Promise.resolve(
      rows.map(([description = '', ...figures]) => {
        const [quantity = '1', unitPrice = '', taxRate = ''] = figures.map(swapDecimalMark);
        return { ...blankLine, description, quantity, unitPrice, taxRate };
      }),
    ),
};

interface Summed {
  lines: TypedValues[];
  currency: string;
  pricesIncludeTax?: boolean;
  /** The tax on a vendor's paper, if it was typed. */
  theirTax?: string;
}

/** What a vendor's tax differs by goes to the rate that bears the most. */
export function totalsOf(
  { lines, currency, pricesIncludeTax = false, theirTax }: Summed,
  fixed: readonly TaxedAmount[] = [],
): InvoiceTotals {
  const totals = invoiceTotals([...fixed, ...lines.map((line) => taxedAmount(line, currency))], {
    currency,
    pricesIncludeTax,
  });
  const { data: tax } = signedFigure.safeParse(theirTax);
  const [most] = totals.taxes.toSorted((a, b) => Number(b.tax) - Number(a.tax));
  if (!tax || !most) return totals;
  const theirs = { ...most, tax: plain(decimal(tax).minus(totals.tax).plus(most.tax)) };
  const taxes = totals.taxes.map((each) => (each === most ? theirs : each));
  return { ...totals, taxes, tax, total: plain(decimal(totals.net).plus(tax)) };
}

function RunningSums({ fixed }: { fixed: readonly TaxedAmount[] }): ReactElement {
  const values = useWatch() as Summed;
  return <DocumentSums currency={values.currency} {...totalsOf(values, fixed)} />;
}

/** A form's lines and sums. `fixed` are lines that count, and can't be changed. */
export function TypedLines({
  side,
  fixed = [],
  children,
}: {
  side: 'income' | 'expense';
  fixed?: readonly TaxedAmount[];
  children?: ReactNode;
}): ReactElement {
  const accounts = useAccountColumn(side);
  return (
    <Panel flush>
      <LineGrid columns={columns.toSpliced(-1, 0, ...accounts.columns)} editing={editing} />
      <Flex wrap="wrap" align="start">
        <Box px="4" py="3" color="fg.muted">
          {children}
          <Text fontSize="xs" mt="1">
            For a deduction, put a minus before its quantity.
          </Text>
          {accounts.button}
        </Box>
        <RunningSums fixed={fixed} />
      </Flex>
    </Panel>
  );
}

import { Box, Flex, Grid } from '@chakra-ui/react';
import { items, percentage, type PurchaseOrder } from '@fairlead/contracts';
import { lineNet, type PricedLine, toAmount, totalsOf } from '@fairlead/money';
import {
  decimalColumn,
  DecimalField,
  type LineColumn,
  LineFact,
  LineGrid,
  Money,
  named,
  orZero,
  Panel,
  type RowRule,
  SelectField,
  TextField,
  TickField,
  useRead,
} from '@fairlead/web-kit';
import { memo, type ReactElement, type ReactNode, useDeferredValue, useEffect } from 'react';
import { useFormContext, useWatch } from 'react-hook-form';
import { useAccountColumn } from '../../../shared/billing/account-fields';
import { editingItemLines } from '../../../shared/inventory/item-lines';
import { taxRateColumn, TaxRateField } from '../../../shared/masters/tax-rate-field';
import { OrderSums } from '../../../shared/purchasing/order-lines';
import { goodsColumn, type GoodsLine, goodsOf, isBlankGoods } from '../goods-lines';
import { AgreedPriceField } from './agreed-price-field';

type Line = GoodsLine & Required<PricedLine> & { id?: string; unitId: string; expectedOn: string; accountId?: string };

export interface TermsValues {
  vendorId: ReturnType<typeof named>;
  currency: string;
  expectedOn: string;
  deliveryAddress: string;
  instructions: string;
  freight: string;
  freightTaxRate: string;
  datesByLine: boolean;
  lines: Line[];
}

const blankLine: Line = {
  itemId: null,
  description: null,
  unitId: '',
  quantity: '',
  unitPrice: '',
  discountRate: '',
  taxRate: '',
  expectedOn: '',
};

export const orderLineRows: RowRule<Line> = {
  key: ({ id = '' }) => id,
  name: ({ itemId, description }) => itemId?.label ?? description ?? '',
};

export function termsValues(order: PurchaseOrder | undefined, baseCurrency: string): TermsValues {
  const lines = order?.lines.map(
    ({ id, unitId, unitPrice, discountRate, taxRate, expectedOn, accountId, ...goods }) => ({
      ...goodsOf(goods),
      id,
      unitId: unitId ?? '',
      unitPrice,
      discountRate,
      taxRate,
      expectedOn: expectedOn ?? '',
      ...(accountId && { accountId }),
    }),
  );
  return {
    vendorId: named(order?.vendorId, order?.vendorName),
    currency: order?.currency ?? baseCurrency,
    expectedOn: order?.expectedOn ?? '',
    deliveryAddress: order?.deliveryAddress ?? '',
    instructions: order?.instructions ?? '',
    freight: order?.freight ?? '',
    freightTaxRate: order?.freightTaxRate ?? '',
    datesByLine: Boolean(lines?.some(({ expectedOn }) => expectedOn)),
    lines: lines ?? [blankLine],
  };
}

/** An emptied figure means zero. Left out, it would keep its saved value. */
export function withZeros<Values extends TermsValues>(values: Values): Values {
  const lines = values.lines.map((line) => ({
    ...line,
    discountRate: line.discountRate || '0',
    taxRate: line.taxRate || '0',
    expectedOn: values.datesByLine ? line.expectedOn : '',
  }));
  return { ...values, freight: values.freight || '0', freightTaxRate: values.freightTaxRate || '0', lines };
}

function priced({ quantity, unitPrice, discountRate, taxRate }: Partial<PricedLine> = {}): PricedLine {
  return {
    quantity: orZero(quantity),
    unitPrice: orZero(unitPrice),
    discountRate: orZero(discountRate, percentage),
    taxRate: orZero(taxRate, percentage),
  };
}

function UnitField({ line }: { line: string }): ReactNode {
  const { setValue } = useFormContext();
  const [chosen, unitId] = useWatch({ name: [`${line}.itemId`, `${line}.unitId`] }) as [Line['itemId'], string];
  const units = useRead(items.get, chosen ? { id: chosen.id } : undefined).currentData?.units;
  const isForeign = Boolean(unitId && units?.every((unit) => unit.unitId !== unitId));
  useEffect(() => {
    if (isForeign) setValue(`${line}.unitId`, '');
  }, [isForeign, line, setValue]);

  if (!chosen) return null;
  if (!units || units.length === 1) return <LineFact label="Unit">{chosen.unitCode}</LineFact>;
  const options = units.map(({ unitId: value, unitCode }) => ({ value, label: unitCode }));
  return <SelectField name={`${line}.unitId`} label="Unit" options={options} />;
}

function LineNet({ line }: { line: string }): ReactElement {
  const name = ['currency', `${line}.quantity`, `${line}.unitPrice`, `${line}.discountRate`];
  const [currency, quantity, unitPrice, discountRate] = useWatch({ name }) as [string, ...(string | undefined)[]];
  return (
    <LineFact label="Net">
      <Money amount={lineNet(priced({ quantity, unitPrice, discountRate }), currency)} currency={currency} />
    </LineFact>
  );
}

const dateColumn: LineColumn = {
  header: 'Expected',
  width: '9rem',
  cell: (line) => <TextField name={`${line}.expectedOn`} label="Expected" type="date" />,
};

function columnsOf(datesByLine: boolean): LineColumn[] {
  return [
    goodsColumn,
    decimalColumn('quantity', 'Quantity', '5.5rem'),
    { header: 'Unit', width: '5rem', cell: (line) => <UnitField line={line} /> },
    { header: 'Unit price', width: '6.5rem', align: 'end', cell: (line) => <AgreedPriceField line={line} /> },
    taxRateColumn,
    decimalColumn('discountRate', 'Discount %', '4.5rem', '0'),
    ...(datesByLine ? [dateColumn] : []),
    { header: 'Net', width: '6.5rem', align: 'end', cell: (line) => <LineNet line={line} /> },
  ];
}

const editing = {
  ...editingItemLines(blankLine, {
    quantity: 'quantity',
    unitPrice: 'unit price',
    taxRate: 'tax %',
    discountRate: 'discount %',
  }),
  isBlank: isBlankGoods,
};

const SumsOf = memo(function SumsOf({ values }: { values: TermsValues }): ReactElement {
  const { lines, currency, freight, freightTaxRate } = values;
  const carriage = priced({ quantity: '1', unitPrice: freight, taxRate: freightTaxRate });
  const totals = totalsOf([...lines.map(priced), carriage], currency);
  return <OrderSums currency={currency} freight={toAmount(carriage.unitPrice, currency)} {...totals} />;
});

/** Adding up a long order waits until the keystroke is on screen. */
function RunningSums(): ReactElement {
  return <SumsOf values={useDeferredValue(useWatch() as TermsValues)} />;
}

/** The lines, the freight and the sums, for a draft and an amendment alike. */
export function PricedLines(): ReactElement {
  const datesByLine = useWatch({ name: 'datesByLine' }) as boolean;
  const accounts = useAccountColumn('expense');
  return (
    <Panel flush>
      <LineGrid columns={columnsOf(datesByLine).toSpliced(-1, 0, ...accounts.columns)} editing={editing} />
      <Flex wrap="wrap" align="start">
        <Box px="4" py="3">
          <Grid templateColumns="repeat(2, minmax(0, 8rem))" gap="3" mb="3">
            <DecimalField name="freight" label="Freight" placeholder="0" />
            <TaxRateField name="freightTaxRate" label="Tax on freight" />
          </Grid>
          <TickField name="datesByLine" label="Give lines their own dates" />
          {accounts.button}
        </Box>
        <RunningSums />
      </Flex>
    </Panel>
  );
}

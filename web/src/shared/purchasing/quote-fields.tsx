import { Box, Flex, Text } from '@chakra-ui/react';
import { type AskedLine, percentage, type QuoteTerms } from '@fairlead/contracts';
import { lineNet, sum, toAmount } from '@fairlead/money';
import {
  decimalColumn,
  DecimalField,
  FieldRow,
  formatMoney,
  type LineColumn,
  LineFact,
  LineGrid,
  NoteField,
  notifyOfFailure,
  orZero,
  Panel,
  Quantity,
  type RowRule,
  SelectField,
  Subline,
  Sums,
  swapDecimalMark,
  TextField,
  TickField,
  typedColumn,
} from '@fairlead/web-kit';
import type { ClipboardEvent, ReactElement, ReactNode } from 'react';
import { useFormContext, useWatch } from 'react-hook-form';
import { currencyOptions } from '../masters/company-options';
import { readPastedPrices } from './pasted-prices';

interface TypedPrice {
  lineId: string;
  unitPrice: string;
  leadDays: string;
  alternative: string;
}

export type QuoteValues = Record<
  'currency' | 'freight' | 'discountRate' | 'leadDays' | 'validUntil' | 'reference' | 'remarks',
  string
> & { declined: boolean; lines: TypedPrice[] };

export function quoteValues(lines: readonly AskedLine[], quote: QuoteTerms): QuoteValues {
  const unlessZero = (figure: string): string => (Number(figure) === 0 ? '' : figure);
  return {
    currency: quote.currency,
    freight: unlessZero(quote.freight),
    discountRate: unlessZero(quote.discountRate),
    leadDays: String(quote.leadDays ?? ''),
    validUntil: quote.validUntil ?? '',
    reference: quote.reference ?? '',
    remarks: quote.remarks ?? '',
    declined: quote.status === 'declined',
    lines: lines.map(({ id: lineId }) => {
      const { unitPrice = '', leadDays, alternative } = quote.prices.find((price) => price.lineId === lineId) ?? {};
      return { lineId, unitPrice, leadDays: String(leadDays ?? ''), alternative: alternative ?? '' };
    }),
  };
}

export function priceRows(lines: readonly AskedLine[]): RowRule<TypedPrice> {
  const name = ({ lineId }: TypedPrice): string => lines.find(({ id }) => id === lineId)?.itemName ?? '';
  return { key: ({ lineId }) => lineId, name, fixed: true };
}

export function AskedGoods({
  itemName,
  makerPartNumber,
  detail,
}: Pick<AskedLine, 'itemName' | 'makerPartNumber'> & { detail?: string | null }): ReactElement {
  return (
    <Box overflowWrap="anywhere" whiteSpace="pre-line">
      {itemName}
      <Subline>{[makerPartNumber && `Maker's number ${makerPartNumber}`, detail].filter(Boolean).join('\n')}</Subline>
    </Box>
  );
}

function QuoteSums({ asked }: { asked: readonly AskedLine[] }): ReactElement {
  const { lines, currency, freight, discountRate } = useWatch() as QuoteValues;
  const nets = lines.map(({ lineId, unitPrice }) => {
    const quantity = asked.find(({ id }) => id === lineId)?.quantity ?? '0';
    return lineNet(
      { quantity, unitPrice: orZero(unitPrice), discountRate: orZero(discountRate, percentage) },
      currency,
    );
  });
  const total = toAmount(sum([...nets, orZero(freight)]), currency);
  return <Sums sums={{ 'Delivered, before tax': formatMoney(total, currency) }} />;
}

function usePastedPrices(asked: readonly AskedLine[]): (event: ClipboardEvent) => void {
  const { setValue, getValues } = useFormContext<QuoteValues>();
  return (event) => {
    const text = event.clipboardData.getData('text/plain').replace(/\r?\n$/, '');
    const first = (event.target as Element).closest('[data-line]')?.getAttribute('data-line');
    if (!/[\t\n]/.test(text) || !first) return;
    event.preventDefault();

    const lines = getValues('lines').flatMap(({ lineId }) => asked.filter(({ id }) => id === lineId));
    const { prices, problem } = readPastedPrices(text, lines, Number(first));
    for (const { at, unitPrice, leadDays } of prices) {
      setValue(`lines.${at}.unitPrice`, swapDecimalMark(unitPrice), { shouldDirty: true });
      if (leadDays) setValue(`lines.${at}.leadDays`, leadDays, { shouldDirty: true });
    }
    if (problem) notifyOfFailure(prices.length > 0 ? 'Some rows were left out' : 'Nothing was pasted', problem);
  };
}

/** A quote's prices and terms, for the vendor and the buyer alike. */
export function QuoteFields({ asked }: { asked: readonly AskedLine[] }): ReactElement {
  const [declined, typed] = useWatch({ name: ['declined', 'lines'] }) as [boolean, TypedPrice[]];
  const paste = usePastedPrices(asked);
  const about =
    (show: (line: AskedLine) => ReactNode): LineColumn['cell'] =>
    (_name, at) => {
      const line = asked.find(({ id }) => id === typed[at]?.lineId);
      return line && show(line);
    };
  const columns: LineColumn[] = [
    { header: 'Asked for', width: 'minmax(0, 1.4fr)', cell: about((line) => <AskedGoods {...line} />) },
    {
      header: 'Quantity',
      width: '5.5rem',
      align: 'end',
      cell: about(({ quantity, unitCode }) => (
        <LineFact label="Quantity">
          <Quantity value={quantity} unit={unitCode} />
        </LineFact>
      )),
    },
    decimalColumn('unitPrice', 'Unit price', '7rem', 'Not offered'),
    decimalColumn('leadDays', 'Days, if other', '6rem'),
    typedColumn('alternative', 'Offered instead'),
  ];

  return (
    <>
      {!declined && (
        <>
          <Panel flush>
            <Box onPaste={paste}>
              <LineGrid columns={columns} />
            </Box>
            <Flex wrap="wrap" align="start">
              <Text px="4" py="3" flex="1" minW="60" fontSize="xs" color="fg.muted">
                Leave a price empty to decline that line. You can paste a column of prices, or a table with its
                headings.
              </Text>
              <QuoteSums asked={asked} />
            </Flex>
          </Panel>
          <FieldRow>
            <SelectField name="currency" label="Currency" options={currencyOptions} />
            <DecimalField name="freight" label="Freight" placeholder="Included" />
            <DecimalField name="discountRate" label="Discount %" placeholder="0" />
            <DecimalField name="leadDays" label="Lead time in days" hint="From order to delivery." />
            <TextField name="validUntil" label="Valid until" type="date" />
            <TextField name="reference" label="Quote number" />
          </FieldRow>
        </>
      )}
      <NoteField name="remarks" label="Remarks" hint="The vendor and the buyer both see these." />
      <TickField name="declined" label="Decline the whole request" />
    </>
  );
}

import { Box, HStack, Span } from '@chakra-ui/react';
import { minorUnitOf } from '@fairlead/money';
import type { ReactElement } from 'react';
import { useProfile } from '../api/profile';
import { formatNumber, formatQuantity } from './numbers';

/** For a figure of a record that shore has not costed yet. */
const NOT_YET_KNOWN = '–';

function inCurrency(currency: string): Intl.NumberFormatOptions {
  return { style: 'currency', currency, currencyDisplay: 'narrowSymbol', minimumFractionDigits: minorUnitOf(currency) };
}

/** Shows the decimals that the figure has, so a price keeps up to six. */
export function formatMoney(amount: string, currency: string): string {
  return formatNumber(amount, { ...inCurrency(currency), maximumFractionDigits: 6 });
}

/** In the base currency, unless another is given. */
export function Money({ amount, currency }: { amount: string; currency?: string }): ReactElement {
  const { baseCurrency } = useProfile().company;
  return (
    <Span fontVariantNumeric="tabular-nums" whiteSpace="nowrap">
      {amount === '' ? NOT_YET_KNOWN : formatMoney(amount, currency ?? baseCurrency)}
    </Span>
  );
}

/** A price that was worked out, whose last decimals tell a reader nothing unless it is very small. */
export function AverageCost({ amount }: { amount: string }): ReactElement {
  const { baseCurrency: currency } = useProfile().company;
  const rounded = formatNumber(amount, { ...inCurrency(currency), maximumFractionDigits: minorUnitOf(currency) });
  const exact = formatMoney(amount, currency);
  return (
    <Span fontVariantNumeric="tabular-nums" whiteSpace="nowrap" title={exact}>
      {amount === '' ? NOT_YET_KNOWN : Number(amount) < 1 ? exact : rounded}
    </Span>
  );
}

export function Quantity({ value, unit }: { value: string; unit: string }): ReactElement {
  return (
    <Span fontVariantNumeric="tabular-nums" whiteSpace="nowrap">
      {formatQuantity(value)}{' '}
      <Span color="fg.muted" fontSize="xs" fontWeight="normal">
        {unit}
      </Span>
    </Span>
  );
}

interface GaugeProps {
  /** From 0 to 100. */
  share: number;
  label: string;
  palette?: string;
}

/** A small bar. Its label says in words what the bar and its colour show. */
export function Gauge({ share, label, palette = 'sea' }: GaugeProps): ReactElement {
  return (
    <HStack gap="2" colorPalette={palette}>
      <Box w="14" h="1.5" rounded="full" bg="bg.muted" overflow="hidden" flexShrink="0" aria-hidden>
        <Box h="full" bg="colorPalette.solid" style={{ width: `${Math.min(share, 100)}%` }} />
      </Box>
      <Span fontSize="xs" color="fg.muted" fontVariantNumeric="tabular-nums" whiteSpace="nowrap">
        {label}
      </Span>
    </HStack>
  );
}

import { Span } from '@chakra-ui/react';
import type { ReactElement } from 'react';
import { Money } from './figures';
import { formatQuantity } from './numbers';

interface DiscountedPriceProps {
  line: { unitPrice: string; discountRate: string };
  currency: string;
}

export function DiscountedPrice({ line: { unitPrice, discountRate }, currency }: DiscountedPriceProps): ReactElement {
  return (
    <>
      <Money amount={unitPrice} currency={currency} />
      {discountRate !== '0' && (
        <Span display="block" fontSize="xs" whiteSpace="nowrap" color="fg.muted">
          less {formatQuantity(discountRate)}%
        </Span>
      )}
    </>
  );
}

import { inWords, pages, type PaymentRow } from '@fairlead/contracts';
import { type Column, Day, formatMoney, Money, NumberCell, RecordLink, Status } from '@fairlead/web-kit';
import type { ReactElement } from 'react';

export function PaymentStatus({
  payment: { status, unapplied, currency, refund },
}: {
  payment: PaymentRow;
}): ReactElement {
  if (status === 'reversed') return <Status tone="neutral">Reversed</Status>;
  if (Number(unapplied) > 0) return <Status tone="waiting">{formatMoney(unapplied, currency)} to apply</Status>;
  return <Status tone="good">{refund ? 'Refunded' : 'Applied'}</Status>;
}

export function partyPage({ customerId, vendorId }: Pick<PaymentRow, 'customerId' | 'vendorId'>): string {
  return customerId ? pages.customer(customerId) : pages.vendor(vendorId ?? '');
}

export const paymentColumn = {
  number: {
    header: 'Payment',
    sort: 'number',
    cell: ({ number, partyName }) => <NumberCell number={number} about={partyName} />,
  },
  party: {
    header: 'From or to',
    sort: 'party',
    from: 'sm',
    cell: (payment) => (
      <RecordLink quiet to={partyPage(payment)}>
        {payment.partyName}
      </RecordLink>
    ),
  },
  date: { header: 'Date', sort: 'date', from: 'md', cell: ({ date }) => <Day date={date} /> },
  reference: { header: 'Reference', from: 'xl', cell: ({ reference, method }) => reference ?? inWords(method) },
  status: { header: 'Status', from: 'sm', cell: (payment) => <PaymentStatus payment={payment} /> },
  amount: {
    header: 'Amount',
    sort: 'amount',
    align: 'end',
    cell: ({ amount, currency, direction }) => (
      <Money amount={direction === 'out' ? `-${amount}` : amount} currency={currency} />
    ),
  },
} satisfies Record<string, Column<PaymentRow>>;

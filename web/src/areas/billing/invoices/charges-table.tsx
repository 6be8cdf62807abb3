import type { Charge } from '@fairlead/contracts';
import { type Column, Money, Quantity, RowsTable } from '@fairlead/web-kit';
import type { ReactElement } from 'react';

export function ChargesTable({
  label,
  charges,
  currency,
}: {
  label: string;
  charges: Charge[];
  currency: string;
}): ReactElement {
  const columns: Column<Charge>[] = [
    { header: 'Description', cell: ({ description }) => description },
    {
      header: 'Quantity',
      align: 'end',
      from: 'md',
      cell: ({ quantity, unit }) => <Quantity value={quantity} unit={unit ?? ''} />,
    },
    {
      header: 'Price',
      align: 'end',
      from: 'md',
      cell: ({ unitPrice }) => <Money amount={unitPrice} currency={currency} />,
    },
    { header: 'Net', align: 'end', cell: ({ net }) => <Money amount={net} currency={currency} /> },
  ];
  return <RowsTable label={label} rows={charges} columns={columns} />;
}

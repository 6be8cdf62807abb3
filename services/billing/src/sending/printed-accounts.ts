import type { PrintedColumn } from '@fairlead/service-kit';
import type { Parties, Party } from '../invoices/invoice.entity';

const countries = new Intl.DisplayNames('en', { type: 'region' });

export function addressOf({ name, address, country, taxNumber }: Party): string {
  const countryName = country && countries.of(country);
  const lines = [name, address, countryName && !address?.includes(countryName) && countryName];
  return [...lines, taxNumber && `Tax number ${taxNumber}`].filter(Boolean).join('\n');
}

/** Empty while the company has given no bank details. */
export function paymentDetails({ name, bankAccount, bic, bankDetails }: Parties['seller']): string {
  const details = [bankAccount && `Account ${bankAccount}`, bic && `BIC ${bic}`, bankDetails].filter(Boolean);
  return details.length > 0 ? [name, ...details].join('\n') : '';
}

export function figureColumn<Row>(header: string, text: (row: Row) => string): PrintedColumn<Row> {
  return { header, width: 'auto', align: 'right', cell: (row) => ({ text: text(row), noWrap: true }) };
}

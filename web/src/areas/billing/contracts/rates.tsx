import { type Contract, type ContractRate, inWords, pages, type RateKind } from '@fairlead/contracts';
import {
  type Column,
  formatDay,
  formatMoney,
  formatQuantity,
  linkTo,
  Muted,
  NameAndCode,
  NoRows,
  Panel,
  RowsTable,
} from '@fairlead/web-kit';
import type { ReactElement } from 'react';

export const RATE_KINDS: Record<RateKind, string> = {
  day: 'Day rate',
  hour: 'Hour rate',
  unit: 'Unit rate',
  allowance: 'Maintenance allowance',
  hire: 'Hire of plant',
  'lump-sum': 'Lump sum',
  recurring: 'Recurring charge',
};

function priceInWords({ kind, price, percent, hours, per, unit, inArrears }: ContractRate, currency: string): string {
  if (hours) return `${formatQuantity(hours)} h a month, at the working rate`;
  if (percent) return `${formatQuantity(percent)}% of the working rate`;
  const each = { day: 'day', hour: 'hour', unit: unit ?? 'unit' }[kind as string] ?? per;
  const timing = kind === 'recurring' && (inArrears ? 'in arrears' : 'in advance');
  return [formatMoney(price ?? '0', currency), each && `per ${each}`, timing].filter(Boolean).join(' ');
}

function daysInWords({ kind, from, to }: ContractRate): string {
  if (kind === 'lump-sum') return from ? `Due ${formatDay(from)}` : 'Due at the start';
  if (from && to) return `${formatDay(from)} to ${formatDay(to)}`;
  return from ? `From ${formatDay(from)}` : to ? `Until ${formatDay(to)}` : 'Throughout';
}

export function Rates({ contract: { rates, currency, tariffName } }: { contract: Contract }): ReactElement {
  const columns: Column<ContractRate>[] = [
    {
      header: 'For',
      cell: ({ kind, name, activity }) => {
        const subject = name ?? (activity && inWords(activity));
        return subject ? <NameAndCode name={subject} code={RATE_KINDS[kind]} /> : RATE_KINDS[kind];
      },
    },
    {
      header: 'Asset',
      from: 'md',
      cell: ({ assetId, assetName }) => linkTo(pages.asset, assetId, assetName) ?? <Muted>Any</Muted>,
    },
    { header: 'Holds', from: 'sm', cell: daysInWords },
    { header: 'Price', align: 'end', cell: (rate) => priceInWords(rate, currency) },
  ];
  return (
    <Panel flush title="Rates">
      {rates.length > 0 ? (
        <RowsTable label="Rates" rows={rates} columns={columns} />
      ) : (
        <NoRows>
          {tariffName
            ? `Its harbour jobs are priced by ${tariffName}.`
            : 'It has no rates, so its invoices are typed by hand.'}
        </NoRows>
      )}
    </Panel>
  );
}

import { pages } from '@fairlead/contracts';
import { Callout, type Filters, formatQuantity, Money, RecordLink, useMay, withFilters } from '@fairlead/web-kit';
import type { ReactElement, ReactNode } from 'react';
import { paths } from '../billing/paths';

/** The address of the journal's rows behind a cost. */
export function costsAt(filters: Filters): string {
  return withFilters(pages.report('costs'), filters);
}

/** A cost that opens its rows. */
export function CostLink({ amount, of }: { amount: string; of: Filters }): ReactElement {
  const money = <Money amount={amount} />;
  return Number(amount) === 0 ? money : <RecordLink to={costsAt(of)}>{money}</RecordLink>;
}

/** What a job was invoiced, which opens its rows of revenue. Those who may not see the books get its invoices. */
export function RevenueLink({ amount, jobId }: { amount: string; jobId: string }): ReactElement {
  const money = <Money amount={amount} />;
  const rows = useMay()('finance.read')
    ? withFilters(paths.revenue, { jobId, by: 'invoice' })
    : withFilters(paths.invoices, { jobId });
  return Number(amount) === 0 ? money : <RecordLink to={rows}>{money}</RecordLink>;
}

export function UnpricedFuel({ litres = '0' }: { litres?: string }): ReactNode {
  if (Number(litres) === 0) return null;
  return (
    <Callout status="info">
      {formatQuantity(litres)} L of fuel is left out of the cost, as it has no price. Choose Set price on the vessel's
      first log.
    </Callout>
  );
}

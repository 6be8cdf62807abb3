import { pages, type PurchaseOrder } from '@fairlead/contracts';
import { Day, Facts, formatQuantity, Moment, Panel, RecordLink, useProfile } from '@fairlead/web-kit';
import type { ReactElement, ReactNode } from 'react';

export function linkTo(page: (id: string) => string, id: string | null, label: string | null): ReactNode {
  return id && <RecordLink to={page(id)}>{label}</RecordLink>;
}

export function paymentTerms(days: number | null): string | null {
  if (days === null) return null;
  return days === 0 ? 'On receipt of invoice' : `${days} ${days === 1 ? 'day' : 'days'}`;
}

export function OrderFacts({ order }: { order: PurchaseOrder }): ReactElement {
  const { baseCurrency } = useProfile().company;
  const { currency, exchangeRate, expectedOn, sent, requisitions } = order;
  const rate = exchangeRate ? `${formatQuantity(exchangeRate)} ${baseCurrency} for 1 ${currency}` : 'Set on submission';

  return (
    <Panel>
      <Facts
        facts={{
          Vendor: linkTo(pages.vendor, order.vendorId, order.vendorName),
          'Deliver to': linkTo(pages.warehouse, order.warehouseId, order.warehouseName),
          For: linkTo(pages.asset, order.assetId, order.assetName),
          'Work order': linkTo(pages.workOrder, order.workOrderId, order.workOrderNumber),
          Job: linkTo(pages.job, order.jobId, order.jobNumber),
          Requisition: requisitions[0] && linkTo(pages.requisition, requisitions[0].id, requisitions[0].number),
          Division: linkTo(pages.division, order.divisionId, order.divisionName),
          Date: <Day date={order.date} />,
          Expected: expectedOn && <Day date={expectedOn} />,
          'Payment terms': paymentTerms(order.paymentTermsDays),
          'Exchange rate': currency !== baseCurrency && rate,
          'Raised by': order.raisedBy.name,
          [sent && sent.revision !== order.revision ? 'Mailed before it was amended' : 'Mailed']: sent && (
            <>
              <Moment at={sent.at} /> to {sent.to}
            </>
          ),
        }}
        notes={{ Purpose: order.note, 'Instructions to the vendor': order.instructions }}
      />
    </Panel>
  );
}

import { Box, Stack } from '@chakra-ui/react';
import { pages, type PurchaseOrder } from '@fairlead/contracts';
import { Day, Facts, formatDay, linkTo, MailStatus, Panel, useProfile } from '@fairlead/web-kit';
import type { ReactElement } from 'react';
import { CopyButton } from '../../../shared/copy-button';
import { exchangeRateInWords, paymentTerms } from '../../../shared/masters/trade-terms';

export function OrderFacts({ order }: { order: PurchaseOrder }): ReactElement {
  const { baseCurrency } = useProfile().company;
  const { currency, expectedOn, sent, requisitions, sourcing, confirmation } = order;

  return (
    <Panel>
      <Facts
        facts={{
          Vendor: linkTo(pages.vendor, order.vendorId, order.vendorName),
          'Deliver to': linkTo(pages.warehouse, order.warehouseId, order.warehouseName),
          For: linkTo(pages.asset, order.assetId, order.assetName),
          'Work order': linkTo(pages.workOrder, order.workOrderId, order.workOrderNumber),
          Job: linkTo(pages.job, order.jobId, order.jobNumber),
          Project: linkTo(pages.project, order.projectId, order.projectNumber),
          Requisition:
            requisitions.length > 0 &&
            requisitions.map(({ id, number }) => <div key={id}>{linkTo(pages.requisition, id, number)}</div>),
          Quotes: sourcing && linkTo(pages.quoteRequest, sourcing.requestId, sourcing.requestNumber),
          Division: linkTo(pages.division, order.divisionId, order.divisionName),
          Date: <Day date={order.date} />,
          Expected: expectedOn && <Day date={expectedOn} />,
          'Payment terms': paymentTerms(order.paymentTermsDays),
          'Exchange rate':
            currency !== baseCurrency && (exchangeRateInWords(order, baseCurrency) ?? 'Set on submission'),
          'Raised by': order.raisedBy.name,
        }}
        notes={{
          [sent && sent.revision !== order.revision ? 'Mail, before it was amended' : 'Mail']: sent && (
            <Stack gap="1" align="start">
              <Box>
                <MailStatus sent={sent} />
              </Box>
              {order.unsentLink && <CopyButton text={order.unsentLink} label="Copy their link" />}
            </Stack>
          ),
          'Confirmed by the vendor':
            confirmation &&
            [`For ${formatDay(confirmation.deliveryOn)}`, confirmation.reference, confirmation.remarks]
              .filter(Boolean)
              .join('\n'),
          Purpose: order.note,
          'Delivery address': order.deliveryAddress,
          'Instructions to the vendor': order.instructions,
        }}
      />
    </Panel>
  );
}

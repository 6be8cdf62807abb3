import { approvalNotices } from '../approvals/approval.wording';
import { printedDay } from '../platform/days-in-words';
import { type FieldWording, numbersOf } from '../platform/field-wording';
import { mailingInWords } from '../platform/mail';
import { pages } from '../platform/pages';
import type { PurchaseOrder } from './purchase-order';

function sourcingInWords({ requestNumber, waiver }: NonNullable<PurchaseOrder['sourcing']>): string {
  return [requestNumber, waiver && `with too few quotes: ${waiver}`].filter(Boolean).join(', ');
}

function confirmationInWords({ deliveryOn, reference, remarks }: NonNullable<PurchaseOrder['confirmation']>): string {
  return [`For ${printedDay(deliveryOn)}`, reference, remarks].filter(Boolean).join(', ');
}

export const purchaseOrderFields: FieldWording = {
  of: ['purchase-order'],
  fields: {
    requisitions: numbersOf,
    sent: mailingInWords,
    sourcing: sourcingInWords,
    confirmation: confirmationInWords,
  },
};

export const purchaseOrderNotices = approvalNotices(
  'purchase-order',
  ({
    vendorName,
    total,
    currency,
    amending,
  }: Record<'vendorName' | 'total' | 'currency', string> & { amending: boolean }) =>
    `${vendorName}, ${total} ${currency}${amending ? ' as amended' : ''}`,
  pages.orderApproval,
);

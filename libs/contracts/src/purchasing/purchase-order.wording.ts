import { approvalNotices } from '../approvals/approval.wording';
import { type FieldWording, numbersOf } from '../platform/field-wording';
import { mailingInWords } from '../platform/mail';
import { pages } from '../platform/pages';

export const purchaseOrderFields: FieldWording = {
  of: ['purchase-order'],
  fields: { requisitions: numbersOf, sent: mailingInWords },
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

import { type FieldWording, numbersOf } from '../platform/field-wording';
import { noticeTemplate } from '../platform/notices';

export const billFields: FieldWording = {
  of: ['vendor-bill', 'vendor-credit-note'],
  fields: { orders: numbersOf, mismatches: (mismatches: string[]) => mismatches.join(' ') },
};

type Bill = Record<'number' | 'vendorName' | 'total' | 'currency', string> & { isHeld: boolean };

export const billNotices = {
  waiting: noticeTemplate(
    'vendor-bill.waiting',
    'approval-waiting',
    ({ number, vendorName, total, currency, isHeld }: Bill) => ({
      title: isHeld ? `${number} differs from its order` : `${number} is waiting for approval`,
      detail: `${vendorName}, ${total} ${currency}`,
    }),
  ),
};

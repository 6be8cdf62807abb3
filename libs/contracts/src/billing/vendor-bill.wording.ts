import { type FieldWording, findingInWords, type Kept, numbersOf } from '../platform/field-wording';
import { noticeTemplate } from '../platform/notices';

/** Where a bill differs from an order and its receipts. The order is named if the bill is for several. */
export type Mismatch = { orderNumber?: string } & (
  | { of: 'price'; itemName: string; billed: string; ordered: string }
  | { of: 'quantity'; itemName: string; billed: string; kept: string }
  | { of: 'charges'; billed: string; freight: string }
);

function differenceInWords(mismatch: Mismatch): string {
  switch (mismatch.of) {
    case 'price':
      return `${mismatch.itemName} is billed at ${mismatch.billed}, and was ordered at ${mismatch.ordered}.`;
    case 'quantity':
      return `${mismatch.billed} of ${mismatch.itemName} are billed in all, and ${mismatch.kept} were accepted and kept.`;
    case 'charges':
      return `${mismatch.billed} of freight and other charges is billed in all, and the order's freight is ${mismatch.freight}.`;
  }
}

export const mismatchInWords = findingInWords((mismatch: Mismatch) =>
  [mismatch.orderNumber, differenceInWords(mismatch)].filter(Boolean).join(': '),
);

export const billFields: FieldWording = {
  of: ['vendor-bill', 'vendor-credit-note'],
  fields: {
    orders: numbersOf,
    mismatches: (mismatches: Kept<Mismatch>[]) => mismatches.map(mismatchInWords).join(' '),
  },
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

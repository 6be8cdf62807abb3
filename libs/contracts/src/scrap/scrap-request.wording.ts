import { approvalNotices } from '../approvals/approval.wording';
import { type FieldWording, numberOf } from '../platform/field-wording';
import { pages } from '../platform/pages';

export const scrapFields: FieldWording = { of: ['scrap-request'], fields: { writeOff: numberOf, reversal: numberOf } };

export const scrapNotices = approvalNotices(
  'scrap-request',
  ({ summary, value, currency }: Record<'summary' | 'value' | 'currency', string>) =>
    `Scrap of ${summary}, ${value} ${currency}`,
  pages.scrapApproval,
);

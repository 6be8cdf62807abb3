import type { FieldWording } from '../platform/field-wording';
import { inWords } from '../platform/sheets';
import type { ReversalMark } from './stock-document';

export const stockDocumentFields: FieldWording = {
  of: [
    'opening-stock',
    'goods-receipt',
    'vendor-return',
    'stock-issue',
    'issue-return',
    'stock-transfer',
    'transfer-receipt',
    'stock-adjustment',
    'stock-reversal',
    'write-off',
  ],
  fields: { reversal: ({ number, reason }: ReversalMark) => `${number}: ${reason}` },
};

export const stockAdjustmentFields: FieldWording = { of: ['stock-adjustment'], fields: { reason: inWords } };

import { type JournalLine, pageOfDocument } from '@fairlead/contracts';
import { decimal, plain, toAmount } from '@fairlead/money';
import type { PostingEntity } from '../books/posting.entity';
import type { Chart } from '../chart/chart';
import type { Dimensions } from './dimensions';

export function toJournalLine(posting: PostingEntity, chart: Chart): Omit<JournalLine, keyof Dimensions> {
  const { amount, accountCode, currency, foreignAmount, documentKey } = posting;
  const { id: accountId, code, name: accountName } = chart.of(posting);
  return {
    ...posting,
    documentPage: pageOfDocument(documentKey),
    accountId,
    accountCode: accountCode ?? code,
    accountName,
    debit: plain(decimal(amount).clamp(0, Infinity)),
    credit: plain(decimal(amount).negated().clamp(0, Infinity)),
    foreignAmount: currency && foreignAmount && toAmount(foreignAmount, currency),
  };
}

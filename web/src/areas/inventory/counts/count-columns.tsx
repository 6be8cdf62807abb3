import type { CountStatus, StockCountRow } from '@fairlead/contracts';
import { type Column, Gauge, Money, NoWrap, Status, type Tone } from '@fairlead/web-kit';
import type { ReactElement } from 'react';
import { warehouseColumn } from '../../../shared/inventory/stock-columns';
import { dateColumn } from '../postings/posting-list';

export const COUNTS_PATH = '/dashboard/inventory/counts';

const STATUSES: Record<CountStatus, [Tone, string]> = {
  open: ['moving', 'Being counted'],
  posted: ['good', 'Posted'],
  cancelled: ['neutral', 'Cancelled'],
  reversed: ['neutral', 'Reversed'],
};

export function countStatus({ status, countedLines, lineCount }: StockCountRow): ReactElement {
  const isComplete = status === 'open' && lineCount > 0 && countedLines === lineCount;
  const [tone, words] = isComplete ? (['waiting', 'Ready to post'] as const) : STATUSES[status];
  return <Status tone={tone}>{words}</Status>;
}

export function countProgress({ countedLines, lineCount }: StockCountRow): ReactElement {
  return <Gauge share={(100 * countedLines) / Math.max(lineCount, 1)} label={`${countedLines} of ${lineCount}`} />;
}

export const countColumns: Column<StockCountRow>[] = [
  { header: 'Number', sort: 'number', cell: ({ number }) => <NoWrap>{number}</NoWrap> },
  { ...dateColumn, from: 'md' },
  warehouseColumn,
  { header: 'Status', cell: countStatus },
  { header: 'Counted', from: 'sm', cell: countProgress },
  { header: 'Difference', align: 'end', from: 'md', cell: ({ value }) => value && <Money amount={value} /> },
];

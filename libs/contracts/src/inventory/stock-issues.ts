import { z } from 'zod';
import { computed, figure, id, linesOf } from '../platform/fields';
import { command } from '../platform/operation';
import {
  lotFields,
  OutgoingLine,
  postingFields,
  postingOperations,
  stockDocumentListInput,
  StockDocumentRow,
  StockLine,
  warehousePostingFields,
} from './stock-document';

export const StockIssueRow = StockDocumentRow.extend({
  assetId: id.nullable().describe('What the stock was for'),
  assetName: z.string().nullable(),
  workOrderId: id.nullable(),
  jobId: id.nullable(),
  jobNumber: z.string().nullable(),
});
export type StockIssueRow = z.infer<typeof StockIssueRow>;

export const StockIssue = StockIssueRow.extend({ lines: z.array(StockLine.extend({ returnedQuantity: computed })) });
export type StockIssue = z.infer<typeof StockIssue>;

export const stockIssues = {
  ...postingOperations({
    type: 'stock-issue',
    filters: stockDocumentListInput.extend({
      assetId: id.optional(),
      workOrderId: id.optional(),
      jobId: id.optional(),
    }),
    row: StockIssueRow,
    record: StockIssue,
    columns: [
      { header: 'Asset', field: 'assetName' },
      { header: 'Job', field: 'jobNumber' },
    ],
  }),
  post: command({
    summary: 'Take stock out at its moving average cost',
    path: '/stock-issues',
    subject: 'inventory.stock-issue.post',
    offline: true,
    access: 'stock-issue.post',
    input: z.object({
      ...warehousePostingFields,
      assetId: id.nullish().describe('The asset that the warehouse is aboard, when left out'),
      jobId: id.nullish().describe('The job that it is a cost of'),
      lines: linesOf(
        OutgoingLine.extend({ reservationId: id.nullish().describe('A reservation made by hand, to draw on') }),
      ),
    }),
    output: StockIssue,
    creates: true,
    touches: ['Stock'],
  }),
};

export const IssueReturnRow = StockDocumentRow.extend({ stockIssueId: id, issueNumber: z.string() });
export type IssueReturnRow = z.infer<typeof IssueReturnRow>;

export const IssueReturn = IssueReturnRow.extend({ lines: z.array(StockLine.extend({ issueLineId: id })) });
export type IssueReturn = z.infer<typeof IssueReturn>;

export const issueReturns = {
  ...postingOperations({
    type: 'issue-return',
    filters: stockDocumentListInput.extend({ stockIssueId: id.optional() }),
    row: IssueReturnRow,
    record: IssueReturn,
    columns: [{ header: 'Issue', field: 'issueNumber' }],
  }),
  post: command({
    summary: 'Take back what was issued and not used, at the cost of its issue',
    path: '/issue-returns',
    subject: 'inventory.issue-return.post',
    access: 'stock-issue.post',
    input: z.object({
      stockIssueId: id,
      ...postingFields,
      lines: linesOf(z.object({ issueLineId: id, quantity: figure, ...lotFields })),
    }),
    output: IssueReturn,
    creates: true,
    touches: ['Stock'],
  }),
};

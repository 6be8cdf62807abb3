import { type Input, type IssueReturn, type IssueReturnRow, issueReturns, type Page } from '@fairlead/contracts';
import { type Call, filter, Handles, type UnitOfWork } from '@fairlead/service-kit';
import { Controller } from '@nestjs/common';
import { listPosted, showPosted } from '../ledger/stock-documents.queries';
import { reverse } from '../reversals/reverse';
import { IssueReturnEntity } from './issue-return.entity';
import { returnIssue } from './issuing';
import { StockIssueEntity } from './stock-issue.entity';

@Controller()
export class IssueReturnHandlers {
  @Handles(issueReturns.post)
  async post(input: Input<typeof issueReturns.post>, work: UnitOfWork): Promise<IssueReturn> {
    return showPosted(await returnIssue(work, input), work.caller);
  }

  @Handles(issueReturns.reverse)
  async reverse(input: Input<typeof issueReturns.reverse>, work: UnitOfWork): Promise<IssueReturn> {
    const document = await work.lock(IssueReturnEntity, input);
    await work.lock(StockIssueEntity, { id: document.stockIssueId });
    await reverse(work, document, input);
    return showPosted(document, work.caller);
  }

  @Handles(issueReturns.list)
  list(input: Input<typeof issueReturns.list>, call: Call): Promise<Page<IssueReturnRow>> {
    const query = call.db.createQueryBuilder(IssueReturnEntity, 'document');
    filter(query, { 'document.stock_issue_id = :value': input.stockIssueId });
    return listPosted(call, query, input, ['document.issue_number']);
  }

  @Handles(issueReturns.get)
  async get({ id }: Input<typeof issueReturns.get>, call: Call): Promise<IssueReturn> {
    return showPosted(await call.get(IssueReturnEntity, id), call.caller);
  }
}

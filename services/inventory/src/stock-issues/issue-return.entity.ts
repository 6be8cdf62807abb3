import { HasLines } from '@fairlead/service-kit';
import { Column, Entity } from 'typeorm';
import type { FollowUp } from '../ledger/follow-ups';
import { type Posting, StockDocumentEntity, StockLineEntity } from '../ledger/stock-document.entity';

@Entity('issue_return_lines')
export class IssueReturnLineEntity extends StockLineEntity {
  @Column('uuid') issueLineId!: string;
}

@Entity('issue_returns')
@HasLines(IssueReturnLineEntity)
export class IssueReturnEntity extends StockDocumentEntity<IssueReturnLineEntity> {
  @Column('uuid') stockIssueId!: string;
  @Column('text') issueNumber!: string;

  get posting(): Posting {
    return { type: 'issue-return', kind: 'issue-return', prefix: 'RET' };
  }
}

export const returnsOfAnIssue: FollowUp<IssueReturnLineEntity> = {
  document: IssueReturnEntity,
  line: IssueReturnLineEntity,
  column: 'stock_issue_id',
};

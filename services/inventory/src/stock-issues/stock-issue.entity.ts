import { pages } from '@fairlead/contracts';
import { HasLines } from '@fairlead/service-kit';
import { Entity } from 'typeorm';
import { type Posting, StockDocumentEntity, StockLineEntity } from '../ledger/stock-document.entity';

@Entity('stock_issue_lines')
export class IssueLineEntity extends StockLineEntity {}

@Entity('stock_issues')
@HasLines(IssueLineEntity)
export class StockIssueEntity extends StockDocumentEntity {
  get posting(): Posting {
    return { type: 'stock-issue', kind: 'issue', prefix: 'ISS', page: pages.stockIssue };
  }
}

import type { StockPurpose } from '@fairlead/contracts';
import { HasLines } from '@fairlead/service-kit';
import { Column, Entity } from 'typeorm';
import { type Posting, StockDocumentEntity, StockLineEntity } from '../ledger/stock-document.entity';

@Entity('stock_issue_lines')
export class IssueLineEntity extends StockLineEntity {}

@Entity('stock_issues')
@HasLines(IssueLineEntity)
export class StockIssueEntity extends StockDocumentEntity<IssueLineEntity> {
  @Column('uuid', { nullable: true }) assetId: string | null = null;
  @Column('text', { nullable: true }) assetName: string | null = null;
  @Column('uuid', { nullable: true }) workOrderId: string | null = null;
  @Column('uuid', { nullable: true }) jobId: string | null = null;
  @Column('text', { nullable: true }) jobNumber: string | null = null;

  get purpose(): StockPurpose {
    return { issueId: this.id, assetId: this.assetId, workOrderId: this.workOrderId, jobId: this.jobId };
  }

  get posting(): Posting {
    return { type: 'stock-issue', kind: 'issue', prefix: 'ISS' };
  }
}

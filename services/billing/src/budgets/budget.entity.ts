import { type Budget, reachOf, type RecordDescription } from '@fairlead/contracts';
import { Bookkeeping, HasLines, LineEntity, RecordEntity } from '@fairlead/service-kit';
import { Column, Entity } from 'typeorm';

@Entity('budget_lines')
export class BudgetLineEntity extends LineEntity {
  @Column('uuid') accountId!: string;
  @Column('numeric') amount!: string;
  /** January to December, whichever month the financial year starts in. */
  @Column('jsonb') months!: string[];
}

/** For a vessel, or else for what is a division's and no vessel's, or else for the rest of the company. */
@Entity('budgets')
@HasLines(BudgetLineEntity)
export class BudgetEntity extends RecordEntity {
  @Column('integer') year!: number;
  @Column('text') name!: string;
  @Column('uuid', { nullable: true }) vesselAssetId: string | null = null;
  @Column('uuid', { nullable: true }) divisionId: string | null = null;
  @Column('integer') revision = 0;
  @Column('numeric') total!: string;
  @Column('jsonb') @Bookkeeping() revisions: Budget['revisions'] = [];

  lines: BudgetLineEntity[] = [];

  describe(): RecordDescription<'budget'> {
    return { type: 'budget', label: `${this.name} ${this.year}`, ...reachOf(this) };
  }
}

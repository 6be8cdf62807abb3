import { pages, type RecordDescription } from '@fairlead/contracts';
import { RecordEntity } from '@fairlead/service-kit';
import { Column, Entity } from 'typeorm';

/** Any one of the named users, or any holder of the role, signs the level. */
export interface Level {
  userIds: string[];
  role: string | null;
}

/** Covers the orders for which `from <= total < to`. */
@Entity('approval_rules')
export class ApprovalRuleEntity extends RecordEntity {
  @Column('uuid', { nullable: true }) divisionId: string | null = null;
  @Column('numeric', { name: 'from_total' }) from!: string;
  @Column('numeric', { name: 'to_total', nullable: true }) to: string | null = null;
  @Column('jsonb') levels: Level[] = [];

  get band(): string {
    return this.to === null ? `${this.from} and over` : `${this.from} to under ${this.to}`;
  }

  describe(): RecordDescription {
    return {
      type: 'approval-rule',
      label: `Approval of ${this.band}`,
      page: pages.approvalRule(this.id),
      permission: 'approval-rule.read',
      divisionIds: this.divisionId === null ? null : [this.divisionId],
    };
  }
}

import { type Matrix, RuleEntity } from '@fairlead/approvals';
import { type RecordDescription, scrapApprovalRules } from '@fairlead/contracts';
import { Entity } from 'typeorm';

@Entity('approval_rules')
export class ScrapRuleEntity extends RuleEntity {
  describe(): RecordDescription<'scrap-approval-rule'> {
    return {
      ...this.reach,
      type: 'scrap-approval-rule',
      label: `Scrap approval of ${this.band}`,
    };
  }
}

export const scrapMatrix: Matrix = {
  name: 'scrap approval matrix',
  noun: 'request',
  operations: scrapApprovalRules,
  rule: ScrapRuleEntity,
  permission: 'scrap.approve',
  tag: 'Scrap',
};

import { type Matrix, RuleEntity } from '@fairlead/approvals';
import { pages, type RecordDescription, scrapApprovalRules } from '@fairlead/contracts';
import { Entity } from 'typeorm';

@Entity('approval_rules')
export class ScrapRuleEntity extends RuleEntity {
  describe(): RecordDescription {
    return {
      ...this.audience,
      type: 'scrap-approval-rule',
      label: `Scrap approval of ${this.band}`,
      page: pages.scrapApprovalRule(this.id),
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
  queuePage: pages.scrapApproval,
};

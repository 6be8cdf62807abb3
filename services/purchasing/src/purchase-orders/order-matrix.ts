import { type Matrix, RuleEntity } from '@fairlead/approvals';
import { approvalRules, pages, type RecordDescription } from '@fairlead/contracts';
import { Entity } from 'typeorm';

@Entity('approval_rules')
export class OrderRuleEntity extends RuleEntity {
  describe(): RecordDescription {
    return {
      ...this.audience,
      type: 'approval-rule',
      label: `Approval of ${this.band}`,
      page: pages.approvalRule(this.id),
    };
  }
}

export const orderMatrix: Matrix = {
  name: 'approval matrix',
  noun: 'order',
  operations: approvalRules,
  rule: OrderRuleEntity,
  permission: 'purchase-order.approve',
  tag: 'PurchaseOrder',
  queuePage: pages.orderApproval,
};

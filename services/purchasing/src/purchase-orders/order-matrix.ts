import { type Matrix, RuleEntity } from '@fairlead/approvals';
import { approvalRules, type RecordDescription } from '@fairlead/contracts';
import { Entity } from 'typeorm';

@Entity('approval_rules')
export class OrderRuleEntity extends RuleEntity {
  describe(): RecordDescription<'approval-rule'> {
    return {
      ...this.reach,
      type: 'approval-rule',
      label: `Approval of ${this.band}`,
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
};

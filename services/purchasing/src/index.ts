import { vendors } from '@fairlead/contracts';
import { masterHandlers, type ServiceDefinition } from '@fairlead/service-kit';
import { ApprovalRuleEntity } from './approval-rules/approval-rule.entity';
import { ApprovalRuleHandlers } from './approval-rules/approval-rules.handlers';
import { ApprovalRuleQueries } from './approval-rules/approval-rules.queries';
import { IdentityNamesListener } from './approval-rules/identity-names.listener';
import { Purchasing1790000000002 } from './migrations/1790000000002-purchasing';
import { ApprovalHandlers } from './purchase-orders/approvals.handlers';
import { DraftingHandlers } from './purchase-orders/drafting.handlers';
import { GoodsReceivedListener } from './purchase-orders/goods-received.listener';
import { OrderLineEntity, PurchaseOrderEntity } from './purchase-orders/purchase-order.entity';
import { PurchaseOrderQueries } from './purchase-orders/purchase-orders.queries';
import { StoppingHandlers } from './purchase-orders/stopping.handlers';
import { VendorEntity } from './vendors/vendor.entity';
import { VendorHandlers } from './vendors/vendors.handlers';

export const purchasing: ServiceDefinition = {
  name: 'purchasing',
  entities: [VendorEntity, ApprovalRuleEntity, PurchaseOrderEntity, OrderLineEntity],
  migrations: [Purchasing1790000000002],
  controllers: [
    VendorHandlers,
    masterHandlers(vendors, VendorEntity),
    ApprovalRuleHandlers,
    ApprovalRuleQueries,
    IdentityNamesListener,
    DraftingHandlers,
    ApprovalHandlers,
    StoppingHandlers,
    PurchaseOrderQueries,
    GoodsReceivedListener,
  ],
};

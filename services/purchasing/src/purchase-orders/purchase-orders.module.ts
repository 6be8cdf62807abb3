import { matrixControllers } from '@fairlead/approvals';
import { DatabaseModule } from '@fairlead/service-kit';
import { Module } from '@nestjs/common';
import { ApprovalHandlers } from './approvals.handlers';
import { DraftingHandlers } from './drafting.handlers';
import { GoodsReceivedListener } from './goods-received.listener';
import { OrderIntentJobs } from './intents';
import { orderMatrix, OrderRuleEntity } from './order-matrix';
import { OrderLineEntity, PurchaseOrderEntity } from './purchase-order.entity';
import { PurchaseOrderQueries } from './purchase-orders.queries';
import { StoppingHandlers } from './stopping.handlers';

@Module({
  imports: [DatabaseModule.forFeature({ entities: [OrderRuleEntity, PurchaseOrderEntity, OrderLineEntity] })],
  controllers: [
    ...matrixControllers(orderMatrix, PurchaseOrderEntity),
    DraftingHandlers,
    ApprovalHandlers,
    StoppingHandlers,
    OrderIntentJobs,
    PurchaseOrderQueries,
    GoodsReceivedListener,
  ],
})
export class PurchaseOrdersModule {}

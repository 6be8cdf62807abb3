import { DatabaseModule } from '@fairlead/service-kit';
import { Module } from '@nestjs/common';
import { WebhookDeliveryHandlers } from './deliveries.handlers';
import { DeliveryEntity } from './delivery.entity';
import { WebhookSender } from './sender';
import { WebhookEntity } from './webhook.entity';
import { WebhookHandlers } from './webhooks.handlers';
import { Webhooks1790000000860 } from './webhooks.migration';
import { WebhookQueries } from './webhooks.queries';

@Module({
  imports: [
    DatabaseModule.forFeature({ entities: [WebhookEntity, DeliveryEntity], migrations: [Webhooks1790000000860] }),
  ],
  controllers: [WebhookHandlers, WebhookQueries, WebhookDeliveryHandlers],
  providers: [WebhookSender],
})
export class WebhooksModule {}

import { DatabaseModule } from '@fairlead/service-kit';
import { Module } from '@nestjs/common';
import { DeliveryHandlers } from './delivery.handlers';
import { DigestHandlers } from './digest.handlers';
import { InboxHandlers } from './inbox.handlers';
import { NotificationEntity } from './notification.entity';

@Module({
  imports: [DatabaseModule.forFeature({ entities: [NotificationEntity] })],
  controllers: [InboxHandlers, DeliveryHandlers, DigestHandlers],
})
export class NotificationsModule {}

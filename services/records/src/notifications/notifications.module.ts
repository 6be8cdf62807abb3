import { DatabaseModule } from '@fairlead/service-kit';
import { Module } from '@nestjs/common';
import { DeliveryHandlers } from './delivery.handlers';
import { DigestHandlers } from './digest.handlers';
import { InboxHandlers } from './inbox.handlers';
import { NotificationEntity } from './notification.entity';
import { StampedNotifications1790000000855 } from './stamps.migration';

@Module({
  imports: [
    DatabaseModule.forFeature({ entities: [NotificationEntity], migrations: [StampedNotifications1790000000855] }),
  ],
  controllers: [InboxHandlers, DeliveryHandlers, DigestHandlers],
})
export class NotificationsModule {}

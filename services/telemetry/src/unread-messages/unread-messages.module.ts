import { DatabaseModule } from '@fairlead/service-kit';
import { Module } from '@nestjs/common';
import { UnreadMessageEntity } from './unread-message.entity';
import { UnreadMessageQueries } from './unread-messages.queries';

@Module({
  imports: [DatabaseModule.forFeature({ entities: [UnreadMessageEntity] })],
  controllers: [UnreadMessageQueries],
})
export class UnreadMessagesModule {}

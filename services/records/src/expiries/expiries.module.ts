import { DatabaseModule } from '@fairlead/service-kit';
import { Module } from '@nestjs/common';
import { CalendarFeedHandlers } from './calendar-feed.handlers';
import { ExpiryQueries } from './expiries.queries';
import { ExpiryEntity } from './expiry.entity';
import { ReminderHandlers } from './reminders.handlers';

@Module({
  imports: [DatabaseModule.forFeature({ entities: [ExpiryEntity] })],
  controllers: [ExpiryQueries, ReminderHandlers, CalendarFeedHandlers],
})
export class ExpiriesModule {}

import { DatabaseModule } from '@fairlead/service-kit';
import { Module } from '@nestjs/common';
import { Telemetry1790000000006 } from './1790000000006-telemetry';
import { UnreadMessages1790000000350 } from './1790000000350-unread-messages';
import { AlarmCauses1790000000434 } from './1790000000434-alarm-causes';
import { ArrivalsAsSent1790000000930 } from './1790000000930-arrivals-as-sent';

/** The migrations that span features. One that concerns a single feature is listed by that feature. */
@Module({
  imports: [
    DatabaseModule.forFeature({
      migrations: [
        Telemetry1790000000006,
        UnreadMessages1790000000350,
        AlarmCauses1790000000434,
        ArrivalsAsSent1790000000930,
      ],
    }),
  ],
})
export class MigrationsModule {}

import { DatabaseModule } from '@fairlead/service-kit';
import { Module } from '@nestjs/common';
import { Telemetry1790000000006 } from './1790000000006-telemetry';
import { UnreadMessages1790000000350 } from './1790000000350-unread-messages';
import { AlarmCauses1790000000434 } from './1790000000434-alarm-causes';

/** The migrations that span features. One that concerns a single feature is listed by that feature. */
@Module({
  imports: [
    DatabaseModule.forFeature({
      migrations: [Telemetry1790000000006, UnreadMessages1790000000350, AlarmCauses1790000000434],
    }),
  ],
})
export class MigrationsModule {}

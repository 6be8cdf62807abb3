import { DatabaseModule } from '@fairlead/service-kit';
import { Module } from '@nestjs/common';
import { CallerQueries } from './caller.queries';
import { ForgettingJob } from './forgetting.job';
import { RefreshTokenEntity, SessionEntity } from './session.entity';
import { SessionHandlers } from './sessions.handlers';
import { SignInAttemptEntity } from './sign-in-attempt.entity';

@Module({
  imports: [DatabaseModule.forFeature({ entities: [SessionEntity, RefreshTokenEntity, SignInAttemptEntity] })],
  controllers: [SessionHandlers, CallerQueries, ForgettingJob],
})
export class SessionsModule {}

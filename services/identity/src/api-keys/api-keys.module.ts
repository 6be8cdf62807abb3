import { DatabaseModule } from '@fairlead/service-kit';
import { Module } from '@nestjs/common';
import { ApiKeyEntity } from './api-key.entity';
import { ApiKeyHandlers } from './api-keys.handlers';
import { LentAccessQueries } from './lent-access.queries';

@Module({
  imports: [DatabaseModule.forFeature({ entities: [ApiKeyEntity] })],
  controllers: [ApiKeyHandlers, LentAccessQueries],
})
export class ApiKeysModule {}

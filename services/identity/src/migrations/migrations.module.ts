import { DatabaseModule } from '@fairlead/service-kit';
import { Module } from '@nestjs/common';
import { Identity1790000000001 } from './1790000000001-identity';
import { Accounts1790000000011 } from './1790000000011-accounts';
import { Delegations1790000000021 } from './1790000000021-delegations';
import { KeepersAndSecrets1790000000160 } from './1790000000160-keepers-and-secrets';

/** The migrations that span features. One that concerns a single feature is listed by that feature. */
@Module({
  imports: [
    DatabaseModule.forFeature({
      migrations: [
        Identity1790000000001,
        Accounts1790000000011,
        Delegations1790000000021,
        KeepersAndSecrets1790000000160,
      ],
    }),
  ],
})
export class MigrationsModule {}

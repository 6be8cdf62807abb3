import { DatabaseModule } from '@fairlead/service-kit';
import { Module } from '@nestjs/common';
import { Marine1790000000007 } from './1790000000007-marine';
import { Jobs1790000000017 } from './1790000000017-jobs';
import { MarineFilters1790000000134 } from './1790000000134-marine-filters';
import { JobSearch1790000000136 } from './1790000000136-job-search';
import { FailingSafe1790000000171 } from './1790000000171-failing-safe';
import { OneLedger1790000000313 } from './1790000000313-one-ledger';

/** The migrations that span features. One that concerns a single feature is listed by that feature. */
@Module({
  imports: [
    DatabaseModule.forFeature({
      migrations: [
        Marine1790000000007,
        Jobs1790000000017,
        MarineFilters1790000000134,
        JobSearch1790000000136,
        FailingSafe1790000000171,
        OneLedger1790000000313,
      ],
    }),
  ],
})
export class MigrationsModule {}

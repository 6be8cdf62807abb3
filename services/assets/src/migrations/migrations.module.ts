import { DatabaseModule } from '@fairlead/service-kit';
import { Module } from '@nestjs/common';
import { Assets1790000000005 } from './1790000000005-assets';
import { AssetFilters1790000000133 } from './1790000000133-asset-filters';
import { AssetSearches1790000000135 } from './1790000000135-asset-searches';
import { WorkLineIds1790000000201 } from './1790000000201-work-line-ids';
import { FailingSafe1790000000210 } from './1790000000210-failing-safe';
import { WithdrawnCertificates1790000000211 } from './1790000000211-withdrawn-certificates';
import { PartsJobs1790000000303 } from './1790000000303-parts-jobs';
import { OneLedger1790000000312 } from './1790000000312-one-ledger';

/** The migrations that span features. One that concerns a single feature is listed by that feature. */
@Module({
  imports: [
    DatabaseModule.forFeature({
      migrations: [
        Assets1790000000005,
        AssetFilters1790000000133,
        AssetSearches1790000000135,
        WorkLineIds1790000000201,
        FailingSafe1790000000210,
        WithdrawnCertificates1790000000211,
        PartsJobs1790000000303,
        OneLedger1790000000312,
      ],
    }),
  ],
})
export class MigrationsModule {}

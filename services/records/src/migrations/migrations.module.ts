import { DatabaseModule } from '@fairlead/service-kit';
import { Module } from '@nestjs/common';
import { Records1790000000004 } from './1790000000004-records';
import { SavedReports1790000000041 } from './1790000000041-saved-reports';
import { LookUps1790000000044 } from './1790000000044-look-ups';
import { OpenApprovals1790000000120 } from './1790000000120-open-approvals';
import { ExpirySearch1790000000137 } from './1790000000137-expiry-search';
import { SecretsAndSharing1790000000161 } from './1790000000161-secrets-and-sharing';
import { NoticeJobs1790000000305 } from './1790000000305-notice-jobs';
import { PackedChanges1790000000307 } from './1790000000307-packed-changes';
import { PageKeys1790000000430 } from './1790000000430-page-keys';
import { NoticeFacts1790000000432 } from './1790000000432-notice-facts';

/** The migrations that span features. One that concerns a single feature is listed by that feature. */
@Module({
  imports: [
    DatabaseModule.forFeature({
      migrations: [
        Records1790000000004,
        SavedReports1790000000041,
        LookUps1790000000044,
        OpenApprovals1790000000120,
        ExpirySearch1790000000137,
        SecretsAndSharing1790000000161,
        NoticeJobs1790000000305,
        PackedChanges1790000000307,
        PageKeys1790000000430,
        NoticeFacts1790000000432,
      ],
    }),
  ],
})
export class MigrationsModule {}

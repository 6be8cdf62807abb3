import { DatabaseModule } from '@fairlead/service-kit';
import { Module } from '@nestjs/common';
import { AttachingHandlers } from './attaching.handlers';
import { DocumentLinkHandlers } from './document-links.handlers';
import { DocumentEntity, DocumentFileEntity } from './document.entity';
import { DocumentHandlers } from './documents.handlers';
import { DocumentQueries } from './documents.queries';
import { ManualFilesListener } from './manual-files.listener';
import { ManualFiles1790000000603 } from './manual-files.migration';

@Module({
  imports: [
    DatabaseModule.forFeature({
      entities: [DocumentEntity, DocumentFileEntity],
      migrations: [ManualFiles1790000000603],
    }),
  ],
  controllers: [DocumentHandlers, DocumentQueries, DocumentLinkHandlers, AttachingHandlers, ManualFilesListener],
})
export class DocumentsModule {}

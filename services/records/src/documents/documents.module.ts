import { DatabaseModule } from '@fairlead/service-kit';
import { Module } from '@nestjs/common';
import { DocumentLinkHandlers } from './document-links.handlers';
import { DocumentEntity, DocumentFileEntity } from './document.entity';
import { DocumentHandlers } from './documents.handlers';
import { DocumentQueries } from './documents.queries';

@Module({
  imports: [DatabaseModule.forFeature({ entities: [DocumentEntity, DocumentFileEntity] })],
  controllers: [DocumentHandlers, DocumentQueries, DocumentLinkHandlers],
})
export class DocumentsModule {}

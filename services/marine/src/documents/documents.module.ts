import { DatabaseModule } from '@fairlead/service-kit';
import { Module } from '@nestjs/common';
import { CrewDocumentEntity } from './crew-document.entity';
import { CrewDocumentHandlers } from './crew-documents.handlers';
import { CrewDocumentQueries } from './crew-documents.queries';
import { MatrixQueries } from './matrix.queries';

@Module({
  imports: [DatabaseModule.forFeature({ entities: [CrewDocumentEntity] })],
  controllers: [CrewDocumentHandlers, CrewDocumentQueries, MatrixQueries],
})
export class DocumentsModule {}

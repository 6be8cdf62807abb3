import { DatabaseModule } from '@fairlead/service-kit';
import { Module } from '@nestjs/common';
import { ClosingHandlers } from './closing.handlers';
import { PostingEntity } from './posting.entity';

@Module({ imports: [DatabaseModule.forFeature({ entities: [PostingEntity] })], controllers: [ClosingHandlers] })
export class BooksModule {}

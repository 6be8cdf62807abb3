import { Module } from '@nestjs/common';
import { SearchQueries } from './search.queries';

@Module({ controllers: [SearchQueries] })
export class SearchModule {}

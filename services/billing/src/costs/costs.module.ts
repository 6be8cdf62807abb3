import { Module } from '@nestjs/common';
import { CopiesListener } from './copies.listener';
import { CostQueries } from './costs.queries';

@Module({ controllers: [CostQueries, CopiesListener] })
export class CostsModule {}

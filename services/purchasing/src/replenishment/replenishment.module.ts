import { Module } from '@nestjs/common';
import { ReorderingHandlers } from './reordering.handlers';
import { ShortageHandlers } from './shortage.handlers';
import { SpareSupplyQueries } from './spare-supply.queries';

@Module({ controllers: [ReorderingHandlers, ShortageHandlers, SpareSupplyQueries] })
export class ReplenishmentModule {}

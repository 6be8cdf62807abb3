import { Module } from '@nestjs/common';
import { ReorderingHandlers } from './reordering.handlers';
import { ShortageHandlers } from './shortage.handlers';

@Module({ controllers: [ReorderingHandlers, ShortageHandlers] })
export class ReplenishmentModule {}

import { DatabaseModule } from '@fairlead/service-kit';
import { Module } from '@nestjs/common';
import { BalanceEntity } from './balance.entity';
import { BalanceQueries } from './balances.queries';
import { MovementEntity } from './movement.entity';
import { MovementQueries } from './movements.queries';
import { ValueChangeEntity } from './value-change.entity';
import { StampedLedger1790000000851 } from './stamps.migration';

@Module({
  imports: [
    DatabaseModule.forFeature({
      entities: [BalanceEntity, MovementEntity, ValueChangeEntity],
      migrations: [StampedLedger1790000000851],
    }),
  ],
  controllers: [BalanceQueries, MovementQueries],
})
export class LedgerModule {}

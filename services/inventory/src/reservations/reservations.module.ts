import { DatabaseModule } from '@fairlead/service-kit';
import { Module } from '@nestjs/common';
import { ReservationEntity } from './reservation.entity';
import { ReservationHandlers } from './reservations.handlers';

@Module({ imports: [DatabaseModule.forFeature({ entities: [ReservationEntity] })], controllers: [ReservationHandlers] })
export class ReservationsModule {}

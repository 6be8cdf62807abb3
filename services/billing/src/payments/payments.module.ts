import { DatabaseModule } from '@fairlead/service-kit';
import { Module } from '@nestjs/common';
import { PaymentEntity } from './payment.entity';
import { PaymentQueries } from './payments.queries';
import { PaymentPostingHandlers } from './posting.handlers';
import { ReversingHandlers } from './reversing.handlers';

@Module({
  imports: [DatabaseModule.forFeature({ entities: [PaymentEntity] })],
  controllers: [PaymentPostingHandlers, ReversingHandlers, PaymentQueries],
})
export class PaymentsModule {}

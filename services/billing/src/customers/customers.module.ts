import { codesByName } from '@fairlead/contracts';
import { codesByNameHandler, DatabaseModule } from '@fairlead/service-kit';
import { Module } from '@nestjs/common';
import { CustomerEntity } from './customer.entity';
import { CustomerHandlers, customerRegister } from './customers.handlers';

@Module({
  imports: [DatabaseModule.forFeature({ entities: [CustomerEntity] })],
  controllers: [CustomerHandlers, customerRegister, codesByNameHandler(codesByName.customerCode, CustomerEntity)],
})
export class CustomersModule {}

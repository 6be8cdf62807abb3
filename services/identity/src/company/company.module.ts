import { DatabaseModule } from '@fairlead/service-kit';
import { Module } from '@nestjs/common';
import { CompanyEntity } from './company.entity';
import { CompanyHandlers } from './company.handlers';
import { SetUpHandlers } from './set-up.handlers';

@Module({
  imports: [DatabaseModule.forFeature({ entities: [CompanyEntity] })],
  controllers: [SetUpHandlers, CompanyHandlers],
})
export class CompanyModule {}

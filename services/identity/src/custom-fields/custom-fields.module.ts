import { DatabaseModule } from '@fairlead/service-kit';
import { Module } from '@nestjs/common';
import { CustomFieldEntity } from './custom-field.entity';
import { CustomFieldHandlers } from './custom-fields.handlers';
import { CustomFields1790000000901 } from './custom-fields.migration';

@Module({
  imports: [DatabaseModule.forFeature({ entities: [CustomFieldEntity], migrations: [CustomFields1790000000901] })],
  controllers: [CustomFieldHandlers],
})
export class CustomFieldsModule {}

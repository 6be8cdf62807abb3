import { DatabaseModule } from '@fairlead/service-kit';
import { Module } from '@nestjs/common';
import { SettingsEntity } from './settings.entity';
import { SettingsHandlers } from './settings.handlers';

@Module({ imports: [DatabaseModule.forFeature({ entities: [SettingsEntity] })], controllers: [SettingsHandlers] })
export class SettingsModule {}

import { DatabaseModule } from '@fairlead/service-kit';
import { Module } from '@nestjs/common';
import { SavedViewEntity } from './saved-view.entity';
import { SavedViewHandlers } from './saved-views.handlers';
import { SavedViews1790000000920 } from './saved-views.migration';

@Module({
  imports: [DatabaseModule.forFeature({ entities: [SavedViewEntity], migrations: [SavedViews1790000000920] })],
  controllers: [SavedViewHandlers],
})
export class SavedViewsModule {}

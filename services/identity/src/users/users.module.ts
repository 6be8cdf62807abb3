import { DatabaseModule } from '@fairlead/service-kit';
import { Module } from '@nestjs/common';
import { UserImportHandlers } from './user-import.handlers';
import { UserEntity } from './user.entity';
import { UserHandlers } from './users.handlers';
import { UserQueries } from './users.queries';

@Module({
  imports: [DatabaseModule.forFeature({ entities: [UserEntity] })],
  controllers: [UserHandlers, UserImportHandlers, UserQueries],
})
export class UsersModule {}

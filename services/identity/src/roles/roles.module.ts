import { DatabaseModule } from '@fairlead/service-kit';
import { Module } from '@nestjs/common';
import { RoleEntity } from './role.entity';
import { RoleHandlers } from './roles.handlers';

@Module({ imports: [DatabaseModule.forFeature({ entities: [RoleEntity] })], controllers: [RoleHandlers] })
export class RolesModule {}

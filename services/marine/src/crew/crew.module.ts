import { codesByName } from '@fairlead/contracts';
import { codesByNameHandler, DatabaseModule } from '@fairlead/service-kit';
import { Module } from '@nestjs/common';
import { CrewMemberEntity } from './crew-member.entity';
import { CrewHandlers } from './crew.handlers';
import { CrewQueries } from './crew.queries';
import { SeaServiceQueries } from './sea-service.queries';

@Module({
  imports: [DatabaseModule.forFeature({ entities: [CrewMemberEntity] })],
  controllers: [
    CrewHandlers,
    CrewQueries,
    SeaServiceQueries,
    codesByNameHandler(codesByName.crewCode, CrewMemberEntity),
  ],
})
export class CrewModule {}

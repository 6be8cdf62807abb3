import { certificateTypes, codesByName, ranks } from '@fairlead/contracts';
import { codesByNameHandler, DatabaseModule, masterHandlers } from '@fairlead/service-kit';
import { Module } from '@nestjs/common';
import { fleetWide } from './fleet-wide';
import { MarineRulesEntity } from './marine-rules.entity';
import { MarineRuleHandlers } from './marine-rules.handlers';
import { CertificateTypeEntity, RankEntity, RequirementEntity } from './qualification.entities';
import { QualificationHandlers } from './qualifications.handlers';
import { RequirementHandlers } from './requirements.handlers';

@Module({
  imports: [
    DatabaseModule.forFeature({ entities: [MarineRulesEntity, RankEntity, CertificateTypeEntity, RequirementEntity] }),
  ],
  controllers: [
    MarineRuleHandlers,
    QualificationHandlers,
    masterHandlers(ranks, RankEntity, fleetWide),
    masterHandlers(certificateTypes, CertificateTypeEntity, fleetWide),
    RequirementHandlers,
    codesByNameHandler(codesByName.rankCode, RankEntity),
  ],
})
export class RulesModule {}

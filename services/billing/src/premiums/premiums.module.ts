import { DatabaseModule } from '@fairlead/service-kit';
import { Module } from '@nestjs/common';
import { CopiedPolicyEntity } from './copied-policy.entity';
import { PoliciesListener } from './policies.listener';

@Module({
  imports: [DatabaseModule.forFeature({ entities: [CopiedPolicyEntity] })],
  controllers: [PoliciesListener],
})
export class PremiumsModule {}

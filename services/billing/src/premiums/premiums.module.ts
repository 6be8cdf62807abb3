import { Module } from '@nestjs/common';
import { PoliciesListener } from './policies.listener';

@Module({ controllers: [PoliciesListener] })
export class PremiumsModule {}

import { Module } from '@nestjs/common';
import { ReadinessModule } from '../readiness/readiness.module';
import { ComplianceQueries } from './compliance.queries';

@Module({ imports: [ReadinessModule], controllers: [ComplianceQueries] })
export class ComplianceModule {}

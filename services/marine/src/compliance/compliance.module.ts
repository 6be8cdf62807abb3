import { Module } from '@nestjs/common';
import { ComplianceQueries } from './compliance.queries';

@Module({ controllers: [ComplianceQueries] })
export class ComplianceModule {}

import { Module } from '@nestjs/common';
import { ReadinessQueries } from './readiness.queries';

@Module({ controllers: [ReadinessQueries] })
export class ReadinessModule {}

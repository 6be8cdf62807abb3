import { Module } from '@nestjs/common';
import { LogCheckQueries } from './log-checks.queries';

@Module({ controllers: [LogCheckQueries] })
export class TracksModule {}

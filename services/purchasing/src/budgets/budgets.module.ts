import { Module } from '@nestjs/common';
import { CommitmentHandlers } from './commitments.handlers';

@Module({ controllers: [CommitmentHandlers] })
export class BudgetsModule {}

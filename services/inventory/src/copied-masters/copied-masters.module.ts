import { Module } from '@nestjs/common';
import { CopiedMastersListener } from './copied-masters.listener';

@Module({ controllers: [CopiedMastersListener] })
export class CopiedMastersModule {}

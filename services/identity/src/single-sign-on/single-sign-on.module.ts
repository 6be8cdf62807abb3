import { Module } from '@nestjs/common';
import { SingleSignOnHandlers } from './single-sign-on.handlers';

@Module({ controllers: [SingleSignOnHandlers] })
export class SingleSignOnModule {}

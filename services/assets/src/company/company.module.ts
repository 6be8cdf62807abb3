import { Module } from '@nestjs/common';
import { CompanyListener } from './company.listener';

@Module({ controllers: [CompanyListener] })
export class CompanyModule {}

import { Module } from '@nestjs/common';
import { OwnAccountHandlers } from './own-account.handlers';

@Module({ controllers: [OwnAccountHandlers] })
export class OwnAccountModule {}

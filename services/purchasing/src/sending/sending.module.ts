import { Module } from '@nestjs/common';
import { SendingHandlers } from './sending.handlers';

@Module({ controllers: [SendingHandlers] })
export class SendingModule {}

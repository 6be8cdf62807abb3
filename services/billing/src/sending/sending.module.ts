import { Module } from '@nestjs/common';
import { OverdueReminders } from './reminders';
import { SendingHandlers } from './sending.handlers';
import { UblHandlers } from './ubl.handlers';

@Module({ controllers: [SendingHandlers, UblHandlers, OverdueReminders] })
export class SendingModule {}

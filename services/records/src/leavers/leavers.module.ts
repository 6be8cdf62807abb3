import { Module } from '@nestjs/common';
import { LeaversListener } from './leavers.listener';
import { SubscriptionHandlers } from './subscriptions.handlers';

@Module({ controllers: [SubscriptionHandlers, LeaversListener] })
export class LeaversModule {}

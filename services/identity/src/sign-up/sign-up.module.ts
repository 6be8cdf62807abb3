import { Module } from '@nestjs/common';
import { RecoveryHandlers } from './recovery.handlers';
import { SignUpHandlers } from './sign-up.handlers';

@Module({ controllers: [SignUpHandlers, RecoveryHandlers] })
export class SignUpModule {}

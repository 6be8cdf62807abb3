import { Module } from '@nestjs/common';
import { MetersModule } from '../meters/meters.module';
import { Digest } from './digest';

@Module({ imports: [MetersModule], providers: [Digest], exports: [Digest] })
export class DigestModule {}

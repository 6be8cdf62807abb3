import { Module } from '@nestjs/common';
import { MeterFeeder } from './meter-feeder';
import { MeterLinksListener } from './meter-links.listener';

@Module({ controllers: [MeterLinksListener], providers: [MeterFeeder], exports: [MeterFeeder] })
export class MetersModule {}

import { Module } from '@nestjs/common';
import { OrderExportHandlers } from './order-export.handlers';
import { OrderImportHandlers } from './order-import.handlers';

@Module({ controllers: [OrderImportHandlers, OrderExportHandlers] })
export class OrderImportModule {}

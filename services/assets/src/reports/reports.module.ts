import { Module } from '@nestjs/common';
import { MaintenanceReports } from './maintenance.report';

@Module({ controllers: [MaintenanceReports] })
export class ReportsModule {}

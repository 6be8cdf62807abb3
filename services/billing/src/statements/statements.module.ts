import { Module } from '@nestjs/common';
import { GeneralLedgerReport } from './general-ledger.report';
import { StatementReports } from './statements.report';

@Module({ controllers: [StatementReports, GeneralLedgerReport] })
export class StatementsModule {}

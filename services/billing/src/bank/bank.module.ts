import { DatabaseModule } from '@fairlead/service-kit';
import { Module } from '@nestjs/common';
import { BankAccountHandlers, bankRegister } from './bank-accounts.handlers';
import { BankAccountEntity, BankStatementEntity, BankTransactionEntity } from './bank.entities';
import { CashForecastHandlers } from './cash-forecast.handlers';
import { StatementHandlers } from './statements.handlers';
import { BankTransactionHandlers } from './transactions.handlers';

@Module({
  imports: [DatabaseModule.forFeature({ entities: [BankAccountEntity, BankStatementEntity, BankTransactionEntity] })],
  controllers: [BankAccountHandlers, bankRegister, StatementHandlers, BankTransactionHandlers, CashForecastHandlers],
})
export class BankModule {}

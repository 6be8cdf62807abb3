import {
  type BankAccount,
  type BankRule,
  type BankTransaction,
  type DocumentLink,
  printedDay,
  type RecordDescription,
} from '@fairlead/contracts';
import { Bookkeeping, type Context, MasterEntity, RecordEntity, select } from '@fairlead/service-kit';
import { Column, Entity, Not, PrimaryColumn } from 'typeorm';
import { v7 as newId } from 'uuid';
import type { ReadStatement } from './formats/read-statement';
import type { SheetLayout } from './formats/sheet';

@Entity('bank_accounts')
export class BankAccountEntity extends MasterEntity {
  @Column('text') kind: BankAccount['kind'] = 'bank';
  @Column('text') currency!: string;
  @Column('text', { nullable: true }) number: string | null = null;
  @Column('uuid') accountId!: string;
  @Column('jsonb') rules: BankRule[] = [];
  @Column('jsonb') @Bookkeeping() sheetLayouts: SheetLayout[] = [];
  /** What the latest file added or gave back, in words. */
  @Column('text', { nullable: true }) lastImport: string | null = null;

  describe(): RecordDescription<'bank-account'> {
    return { type: 'bank-account', label: this.label, detail: this.number ?? undefined, divisionIds: null };
  }
}

/** It changes under its account's lock. */
@Entity('bank_statements')
export class BankStatementEntity {
  @PrimaryColumn('uuid') id: string = newId();
  @Column('uuid') bankAccountId!: string;
  /** Shared by the statements of one file. A later file has a higher one. */
  @Column('uuid') importId!: string;
  @Column('text') format!: ReadStatement['format'];
  @Column('date', { name: 'first_day' }) from!: string;
  @Column('date', { name: 'last_day' }) to!: string;
  @Column('text', { nullable: true }) reference: string | null = null;
  @Column('text', { nullable: true }) fileName: string | null = null;
  @Column('numeric', { nullable: true }) opening: string | null = null;
  @Column('numeric', { nullable: true }) closing: string | null = null;
  @Column('integer') lineCount = 0;
  /** The sum of its lines that earlier files had brought. */
  @Column('numeric') overlap = '0';
}

@Entity('bank_transactions')
export class BankTransactionEntity extends RecordEntity {
  @Column('uuid') bankAccountId!: string;
  @Column('uuid') @Bookkeeping() statementId!: string;
  @Column('date') date!: string;
  @Column('numeric') amount!: string;
  @Column('text') currency!: string;
  @Column('text', { nullable: true }) name: string | null = null;
  @Column('text', { nullable: true }) counterAccount: string | null = null;
  @Column('text') text = '';
  @Column('text', { nullable: true }) @Bookkeeping() bankReference: string | null = null;
  @Column('text', { nullable: true }) foreignCurrency: string | null = null;
  @Column('numeric', { nullable: true }) foreignAmount: string | null = null;
  @Column('text') status: BankTransaction['status'] = 'unmatched';
  @Column('jsonb') matchedTo: DocumentLink[] = [];
  /** What its match posted, and undoing it reverses. */
  @Column('jsonb') @Bookkeeping() posted: { paymentId?: string; entryId?: string } = {};
  /** The other end of a transfer that was matched with it. */
  @Column('uuid', { nullable: true }) @Bookkeeping() counterpartId: string | null = null;

  describe(): RecordDescription<'bank-transaction'> {
    return {
      type: 'bank-transaction',
      label: `${this.amount} ${this.currency} on ${printedDay(this.date)}`,
      divisionIds: [],
    };
  }
}

/** The currency of each account of the chart that stands for a bank account in another currency than the company's. */
export async function foreignCurrenciesByAccount({ db, caller }: Context): Promise<Map<string, string>> {
  const foreign = await select(db, BankAccountEntity, { currency: Not(caller.company.baseCurrency) }).getMany();
  return new Map(foreign.map(({ accountId, currency }) => [accountId, currency]));
}

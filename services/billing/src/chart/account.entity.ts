import type { AccountType, LedgerAccount, RecordDescription, WorkKind } from '@fairlead/contracts';
import { Bookkeeping, CopyEntity, MasterEntity } from '@fairlead/service-kit';
import { Column, Entity } from 'typeorm';

/** Each of these equals a ledger of its own, which only its documents may move. */
export const CONTROL_ROLES: LedgerAccount[] = ['receivables', 'payables', 'stock', 'stock-in-transit'];

@Entity('accounts')
export class AccountEntity extends MasterEntity {
  @Column('text') type!: AccountType;
  @Column('text', { name: 'heading', nullable: true }) group: string | null = null;
  @Column('text', { array: true }) roles: LedgerAccount[] = [];
  /** It holds money: it is a bank account's, or takes the payments that name none. */
  @Column('boolean') @Bookkeeping() cash = false;
  @Column('text', { array: true }) itemCategories: string[] = [];
  @Column('text', { array: true }) workKinds: WorkKind[] = [];

  get isControl(): boolean {
    return this.roles.some((role) => CONTROL_ROLES.includes(role));
  }

  /** It is in the profit and loss, and not on the balance sheet. */
  get isOfResult(): boolean {
    return this.type === 'income' || this.type === 'expense';
  }

  /** 1 where a debit is its usual side. */
  get sign(): 1 | -1 {
    return this.type === 'asset' || this.type === 'expense' ? 1 : -1;
  }

  describe(): RecordDescription<'ledger-account'> {
    return { type: 'ledger-account', label: this.label, detail: this.group ?? undefined, divisionIds: null };
  }
}

@Entity('copied_item_categories')
export class CopiedItemCategoryEntity extends CopyEntity {
  @Column('text', { nullable: true }) category!: string | null;
}

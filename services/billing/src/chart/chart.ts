import { LedgerAccount, type PostingRole, type WorkKind } from '@fairlead/contracts';
import { type Context, refused, select, type Select, usable } from '@fairlead/service-kit';
import { AccountEntity } from './account.entity';

/** All the accounts, in the order of their codes. A chart is small enough to be read whole. */
export class Chart {
  private readonly byId: Map<string, AccountEntity>;

  private constructor(readonly accounts: AccountEntity[]) {
    this.byId = new Map(accounts.map((account) => [account.id, account]));
  }

  static async read({ db }: Context): Promise<Chart> {
    return new Chart(await select(db, AccountEntity).orderBy('record.code').getMany());
  }

  find(id: string | null | undefined): AccountEntity | undefined {
    return id ? this.byId.get(id) : undefined;
  }

  ofRole(role: PostingRole): AccountEntity {
    const account = this.accounts.find(({ roles }) => roles.some((own) => own === role));
    if (!account) throw new Error(`No account has the role ${role}.`);
    return account;
  }

  /** The account that a line of the journal is on. */
  of({ account, accountId }: { account: PostingRole; accountId: string | null }): AccountEntity {
    return this.find(accountId) ?? this.ofRole(account);
  }

  /** The id of each role's account. */
  get idsByRole(): Record<string, string> {
    return Object.fromEntries(this.accounts.flatMap(({ id, roles }) => roles.map((role) => [role, id])));
  }

  get codesByRole(): Record<LedgerAccount, string> {
    const codes = LedgerAccount.options.map((role) => [role, this.ofRole(role).code]);
    return Object.fromEntries(codes) as Record<LedgerAccount, string>;
  }

  /** An item's category comes before the kind of work. With neither, a cost goes to the account of its role. */
  defaultFor({ category, workKind }: { category?: string | null; workKind?: WorkKind | null }): string | null {
    const inUse = this.accounts.filter(({ active }) => active);
    const ofCategory = inUse.find(({ itemCategories }) =>
      itemCategories.some((own) => own.toLowerCase() === category?.toLowerCase()),
    );
    return (ofCategory ?? inUse.find(({ workKinds }) => workKind && workKinds.includes(workKind)))?.id ?? null;
  }

  /** For a line that someone puts on an account of their choice. */
  open(id: string, field: string): AccountEntity {
    const account = usable(this.find(id), 'account', field);
    if (!account.isControl) return account;
    const remedy = 'Post the invoice, bill, payment or stock document instead.';
    throw refused('control-account', `${account.label} is a control account, and takes no entry. ${remedy}`, field);
  }
}

/** Refuses an account that the line of an order, a bill, an invoice or a contract can't name. */
export async function assertChargeable(
  context: Context,
  lines: readonly { accountId?: string | null }[],
  list = 'lines',
): Promise<void> {
  if (!lines.some(({ accountId }) => accountId)) return;
  const chart = await Chart.read(context);
  for (const [index, { accountId }] of lines.entries()) {
    const field = `${list}.${index}.accountId`;
    const account = accountId ? chart.open(accountId, field) : undefined;
    if (account?.cash) throw refused('bank-account', `${account.label} holds money. Post a payment instead.`, field);
  }
}

/** A condition on a `posting`: it is on one of the accounts. */
export function keepToAccounts(query: Select, accounts: readonly AccountEntity[]): void {
  query.andWhere(
    '(posting.account_id = ANY(:accountIds) OR posting.account_id IS NULL AND posting.account = ANY(:roles))',
    { accountIds: accounts.map(({ id }) => id), roles: accounts.flatMap(({ roles }) => roles) },
  );
}

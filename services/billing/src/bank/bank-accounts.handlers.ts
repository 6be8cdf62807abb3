import { type BankAccount, bankAccounts, bankStatements, type Input } from '@fairlead/contracts';
import {
  assertCompanyWide,
  assign,
  Handles,
  masterHandlers,
  refused,
  saveMaster,
  select,
  showMaster,
  type UnitOfWork,
} from '@fairlead/service-kit';
import { Controller } from '@nestjs/common';
import { Not } from 'typeorm';
import { AccountEntity } from '../chart/account.entity';
import { Chart } from '../chart/chart';
import { hasPostings } from '../chart/roles';
import { BankAccountEntity, BankStatementEntity } from './bank.entities';

const DEED = 'keep bank accounts';

/** The first account in the base currency takes over the payments that named none. Any other gets an account of its own. */
async function chartAccountFor(
  work: UnitOfWork,
  bank: BankAccountEntity,
  namedId: string | null | undefined,
): Promise<string> {
  const chart = await Chart.read(work);
  const others = await select(work.db, BankAccountEntity, { id: Not(bank.id) }).getMany();
  const holderOf = ({ id }: AccountEntity): BankAccountEntity | undefined =>
    others.find(({ accountId }) => accountId === id);
  const [main, isInBase] = [chart.ofRole('bank'), bank.currency === work.caller.company.baseCurrency];

  if (namedId) {
    const account = chart.open(namedId, 'accountId');
    const isOwn = account.roles.every((role) => role === 'bank' && isInBase) && !holderOf(account);
    if (account.isOfResult || !isOwn || (!isInBase && (await hasPostings(work, account)))) {
      throw refused(
        'account-in-use',
        `${account.label} is used for something else. Leave this empty to add an account.`,
        'accountId',
      );
    }
    return (await work.save(assign(await work.lock(AccountEntity, { id: account.id }), { cash: true }))).id;
  }
  if (isInBase && bank.kind === 'bank' && !holderOf(main)) return main.id;

  const taken = new Set(chart.accounts.map(({ code }) => code.toLowerCase()));
  const codeAt = (step: number): string =>
    /^\d+$/.test(main.code) && step < 100 ? String(Number(main.code) + step) : `${main.code}-${step}`;
  let step = 1;
  while (taken.has(codeAt(step).toLowerCase())) step += 1;
  const added = assign(new AccountEntity(), {
    code: codeAt(step),
    name: bank.name,
    type: 'asset',
    group: main.group,
    cash: true,
  });
  return (await saveMaster(work, added)).id;
}

async function assertUnused(work: UnitOfWork, bank: BankAccountEntity, field: string): Promise<void> {
  const account = (await Chart.read(work)).find(bank.accountId);
  const hasStatements = await select(work.db, BankStatementEntity, { bankAccountId: bank.id }).getExists();
  if (hasStatements || (account && (await hasPostings(work, account)))) {
    throw refused('account-in-use', `${bank.name} has been used, so this is fixed. Add another bank account.`, field);
  }
}

async function lockChart(work: UnitOfWork): Promise<void> {
  assertCompanyWide(work.caller, DEED);
  await work.lockName('chart');
}

export async function saveBankAccount(work: UnitOfWork, bank: BankAccountEntity): Promise<BankAccount> {
  return showMaster(await saveMaster(work, bank), work.caller, 'bank.write');
}

@Controller()
export class BankAccountHandlers {
  @Handles(bankAccounts.create)
  async create({ accountId, ...draft }: Input<typeof bankAccounts.create>, work: UnitOfWork): Promise<BankAccount> {
    await lockChart(work);
    const bank = assign(new BankAccountEntity(), {
      ...draft,
      currency: draft.currency ?? work.caller.company.baseCurrency,
    });
    bank.accountId = await chartAccountFor(work, bank, accountId);
    return saveBankAccount(work, bank);
  }

  @Handles(bankAccounts.update)
  async update(
    { id, version, accountId, ...changes }: Input<typeof bankAccounts.update>,
    work: UnitOfWork,
  ): Promise<BankAccount> {
    await lockChart(work);
    const bank = await work.lock(BankAccountEntity, { id, version });
    const [isRepriced, isMoved] = [
      (changes.currency ?? bank.currency) !== bank.currency,
      (accountId ?? bank.accountId) !== bank.accountId,
    ];
    if (isRepriced || isMoved) await assertUnused(work, bank, isRepriced ? 'currency' : 'accountId');
    assign(bank, changes);
    const isOnMain = (await Chart.read(work)).ofRole('bank').id === bank.accountId;
    if (isMoved || (isRepriced && isOnMain))
      bank.accountId = await chartAccountFor(work, bank, isMoved ? accountId : null);
    return saveBankAccount(work, bank);
  }

  @Handles(bankStatements.forgetRule)
  async forgetRule({ id, ruleId }: Input<typeof bankStatements.forgetRule>, work: UnitOfWork): Promise<BankAccount> {
    assertCompanyWide(work.caller, DEED);
    const bank = await work.lock(BankAccountEntity, { id });
    return saveBankAccount(work, assign(bank, { rules: bank.rules.filter((rule) => rule.id !== ruleId) }));
  }
}

export const bankRegister = masterHandlers(bankAccounts, BankAccountEntity, {
  searched: ['record.number'],
  assertMayChange: (_bank, caller) => assertCompanyWide(caller, DEED),
});

import { accountChecks, accountImport, type ChartAccount, chartAccounts, type Input } from '@fairlead/contracts';
import {
  assertCompanyWide,
  assign,
  type BatchOf,
  type Call,
  Handles,
  type ImportCounts,
  importMasters,
  Imports,
  masterHandlers,
  refused,
  saveMaster,
  showMaster,
  type UnitOfWork,
} from '@fairlead/service-kit';
import { Controller } from '@nestjs/common';
import { AccountEntity, CONTROL_ROLES } from './account.entity';
import { assertChargeable } from './chart';
import { hasPostings } from './roles';

const DEED = 'change the chart of accounts';

/** Moving an account between the two statements would change the result of every year that it was used in. */
async function setType(work: UnitOfWork, account: AccountEntity, type = account.type): Promise<void> {
  const wasOfResult = account.isOfResult;
  account.type = type;
  if (account.version === 0 || account.isOfResult === wasOfResult) return;
  if (account.roles.length === 0 && !account.cash && !(await hasPostings(work, account))) return;
  const types = wasOfResult ? 'income or an expense' : 'an asset, a liability or equity';
  throw refused('type-in-use', `${account.label} is in use, so it must stay ${types}. Add another account.`, 'type');
}

/** A category or a kind of work has one account, so naming it here takes it from the one that had it. */
async function takeDefaults(work: UnitOfWork, account: AccountEntity): Promise<void> {
  const { id, itemCategories, workKinds } = account;
  if (itemCategories.length + workKinds.length === 0) return;
  if (account.type !== 'expense' || account.isControl) {
    const field = itemCategories.length > 0 ? 'itemCategories' : 'workKinds';
    throw refused('not-an-expense', 'Only an expense account takes the cost of items or of work.', field);
  }
  const taken = new Set(itemCategories.map((category) => category.toLowerCase()));
  const others = await work.lockAll(AccountEntity, 'record.id <> :id', { id });
  for (const other of others) {
    other.itemCategories = other.itemCategories.filter((category) => !taken.has(category.toLowerCase()));
    other.workKinds = other.workKinds.filter((kind) => !workKinds.includes(kind));
  }
  await work.saveAll(others);
}

async function save(work: UnitOfWork, account: AccountEntity): Promise<ChartAccount> {
  await takeDefaults(work, account);
  return { ...showMaster(await saveMaster(work, account), work.caller, 'account.write'), control: account.isControl };
}

async function lockChart(work: UnitOfWork): Promise<void> {
  assertCompanyWide(work.caller, DEED);
  await work.lockName('chart');
}

@Controller()
export class ChartHandlers {
  @Handles(chartAccounts.create)
  async create(draft: Input<typeof chartAccounts.create>, work: UnitOfWork): Promise<ChartAccount> {
    await lockChart(work);
    return save(work, assign(new AccountEntity(), draft));
  }

  @Handles(chartAccounts.update)
  async update(
    { id, version, type, ...changes }: Input<typeof chartAccounts.update>,
    work: UnitOfWork,
  ): Promise<ChartAccount> {
    await lockChart(work);
    const account = await work.lock(AccountEntity, { id, version });
    await setType(work, account, type);
    return save(work, assign(account, changes));
  }

  @Imports(accountImport)
  async import(batch: BatchOf<typeof accountImport>, work: UnitOfWork): Promise<ImportCounts> {
    await lockChart(work);
    return importMasters(batch, work, AccountEntity, (account, { type, group }) =>
      setType(work, assign(account, { group }), type),
    );
  }

  @Handles(accountChecks.assertChargeable)
  async assertChargeable(
    { lines }: Input<typeof accountChecks.assertChargeable>,
    call: Call,
  ): Promise<Record<string, never>> {
    await assertChargeable(call, lines);
    return {};
  }
}

export const chartRegister = masterHandlers(chartAccounts, AccountEntity, {
  searched: ['record.heading'],
  filters: ({ type, control }: Input<typeof chartAccounts.list>) => ({
    'record.type = :value': type,
    [`(record.roles && '{${CONTROL_ROLES.join()}}') = :value`]: control,
  }),
  alsoShown: ({ isControl }) => ({ control: isControl }),
  assertMayChange: (_account, caller) => assertCompanyWide(caller, DEED),
});

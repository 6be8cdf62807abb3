import { LedgerAccount, ledgerAccounts } from '@fairlead/contracts';
import { assign, type Context, refused, saveMaster, type UnitOfWork } from '@fairlead/service-kit';
import { PostingEntity } from '../books/posting.entity';
import { AccountEntity, CONTROL_ROLES } from './account.entity';
import { keepToAccounts } from './chart';

export function hasPostings({ db }: Context, account: AccountEntity): Promise<boolean> {
  const postings = db.createQueryBuilder(PostingEntity, 'posting');
  keepToAccounts(postings, [account]);
  return postings.getExists();
}

function assertMayTake(target: AccountEntity, present: AccountEntity, role: LedgerAccount, isUsed: boolean): void {
  const field = `accountCodes.${role}`;
  if (target.isOfResult !== present.isOfResult) {
    const side = present.isOfResult ? 'the profit and loss' : 'the balance sheet';
    throw refused('other-type', `${target.label} is not in ${side}. Give the code of an account that is.`, field);
  }
  if ((CONTROL_ROLES.includes(role) || role === 'bank' || target.isControl || target.cash) && isUsed) {
    const detail = `${target.label} is in use, and a control or bank account shares its balance with nothing.`;
    throw refused('control-account', `${detail} Give another code.`, field);
  }
}

/** A known code moves a role to that account, with all that was posted under it. Any other is its account's new code. */
export async function setRoleCodes(work: UnitOfWork, codes: Partial<Record<LedgerAccount, string>>): Promise<void> {
  await work.lockName('chart');
  const accounts = await work.lockAll(AccountEntity, 'true');

  for (const role of LedgerAccount.options) {
    const code = codes[role];
    const present = accounts.find(({ roles }) => roles.includes(role));
    if (!code || !present || present.code === code) continue;

    let target = accounts.find((account) => account.code.toLowerCase() === code.toLowerCase());
    if (target === present || (!target && present.roles.length === 1)) {
      await saveMaster(work, assign(present, { code }));
      continue;
    }
    if (target) assertMayTake(target, present, role, target.roles.length > 0 || (await hasPostings(work, target)));
    else {
      target = assign(new AccountEntity(), {
        code,
        name: ledgerAccounts[role].name,
        type: present.type,
        group: present.group,
      });
      accounts.push(target);
    }
    present.roles = present.roles.filter((own) => own !== role);
    assign(target, { roles: [...target.roles, role], cash: target.cash || role === 'bank' });
    await work.saveAll([present, target]);
  }
}

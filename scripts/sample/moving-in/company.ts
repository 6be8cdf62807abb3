import { randomBytes } from 'node:crypto';
import {
  approvalRules,
  auth,
  billingSettings,
  company,
  divisions,
  notifications,
  scrapApprovalRules,
  taxRates,
  users,
} from '@fairlead/contracts';
import { Api } from '../../simulator/api';
import { ADDRESS, COMPANY, divisions as divisionNames, DOMAIN, namesOf, office, VAT_RATE } from '../facts/company';
import { holderOf } from '../facts/crew-list';
import { ships } from '../facts/fleet';
import { type Ids, idsOf, type SignIn, type Staff } from '../sample';

/** Its code is the role's, or for a master the vessel's. */
type Account = SignIn & { code: string };

interface Founded {
  admin: Api;
  division: Ids;
  /** Adds the rest of the staff, once there are vessels to limit the masters to. */
  enrol: (asset: Ids) => Promise<{ accounts: Account[]; user: Ids }>;
}

function accountFor(role: string, code = role, mailbox = role): Account {
  const password = [1, 2, 3, 4].map(() => randomBytes(2).toString('hex')).join('-');
  return { code, role, email: `${mailbox}@${DOMAIN}`, password };
}

async function setMatrices(admin: Api, adminId: string): Promise<void> {
  // The administrator can sign too, so that whoever signs in first finds something to approve.
  await admin.call(users.update, { id: adminId, roles: ['admin', 'approver'] });
  const operations = { role: 'approver' };
  await admin.call(approvalRules.create, { from: '0', to: '500', levels: [] });
  await admin.call(approvalRules.create, { from: '500', to: '10000', levels: [operations] });
  await admin.call(approvalRules.create, { from: '10000', levels: [operations, { role: 'accountant' }] });
  await admin.call(scrapApprovalRules.create, { from: '0', levels: [operations] });
}

async function enterSettings(admin: Api): Promise<Ids> {
  await admin.call(company.update, { address: ADDRESS, taxNumber: 'NL000000000B00', signUp: 'closed' });
  await admin.call(billingSettings.update, {
    country: 'NL',
    bankAccount: 'NL00 XMPL 0000 0000 00',
    priceTolerance: '2',
  });
  await admin.call(taxRates.create, { code: 'VAT', name: 'Standard rate', rate: VAT_RATE });
  await admin.call(taxRates.create, { code: 'ZERO', name: 'Zero rate', rate: '0' });
  const drafts = Object.entries(divisionNames).map(([code, name]) => ({ code, name }));
  return idsOf(await Promise.all(drafts.map((draft) => admin.call(divisions.create, draft))));
}

export async function foundCompany(url: string, token: string): Promise<Founded> {
  const first = accountFor('admin');
  const administrator = { ...namesOf(office.admin), email: first.email, password: first.password };
  const session = await new Api(url).call(auth.setUp, { token, company: COMPANY, administrator });
  const admin = new Api(url, session.accessToken);

  const enrol: Founded['enrol'] = async (asset) => {
    const ashore = Object.entries(office)
      .filter(([role]) => role !== first.role)
      .map(([role, name]) => ({ account: accountFor(role), person: namesOf(name) }));
    const masters = ships.map(({ code }, index) => {
      const { firstName, lastName } = holderOf(code, 'MASTER');
      const account = accountFor('master', code, index === 0 ? 'master' : `master.${code.toLowerCase()}`);
      return { account, person: { firstName, lastName, vesselAssetIds: [asset(code)] } };
    });

    const enrolled = [{ ...first, id: session.user.id }];
    for (const { account, person } of [...ashore, ...masters]) {
      const { role, email, password } = account;
      const { id } = await admin.call(users.create, { ...person, email, password, roles: [role] });
      enrolled.push({ ...account, id });
    }
    await setMatrices(admin, session.user.id);
    return { accounts: enrolled, user: idsOf(enrolled) };
  };
  return { admin, division: await enterSettings(admin), enrol };
}

export async function signInStaff(url: string, accounts: Account[]): Promise<Staff> {
  const signedIn: Record<string, Api> = {};
  for (const { code, email, password } of accounts) signedIn[code] = await new Api(url).signIn(email, password);

  // They would get a mail for each of the year's logs and orders.
  for (const signer of [signedIn.admin, signedIn.approver, signedIn.accountant]) {
    await signer?.call(notifications.choose, { kind: 'approval-waiting', mail: 'never' });
  }
  return { ...signedIn, masterOf: (code) => signedIn[code] } as Staff;
}

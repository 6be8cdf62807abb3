import { assets, operations } from '@fairlead/contracts';
import { Company } from '@fairlead/testing';
import { areas } from '../record-pages';

let given: Company;

beforeAll(async () => {
  given = await Company.open();
  await given.rule({ to: '1000' });
  for (const makeRecords of areas) await makeRecords(given);
}, 300_000);
afterAll(() => given.close());

/** These hold records that are the whole company's. */
const COMPANY_WIDE = [
  '/accounts',
  '/alarm-rules',
  '/approval-rules',
  '/asset-categories',
  '/asset-people',
  '/audit-events',
  '/audit-events/actions',
  '/bank-accounts',
  '/certificate-requirements',
  '/certificate-types',
  '/currencies',
  '/custom-fields',
  '/customers',
  '/delegates',
  '/disposal-methods',
  '/divisions',
  '/drill-kinds',
  '/equipment-models',
  '/exchange-rates',
  '/forms',
  '/item-categories',
  '/items',
  '/model-jobs',
  '/permit-types',
  '/price-lists',
  '/ranks',
  '/reports',
  '/roles',
  '/scrap-approval-rules',
  '/ship-certificate-types',
  '/sites',
  '/tariffs',
  '/units',
  '/vendors',
];

test('in every list, a user limited to a bare vessel finds only her, themselves, and what is company-wide', async () => {
  const ship = await given.admin.call(assets.create, { code: 'BARE', name: 'Bare', kind: 'vessel' });
  const member = await given.member('auditor', [], [ship.id]);
  const lists = operations.filter(({ kind, path }) => kind === 'query' && path && !path.includes(':'));

  const found = {};
  const refused = [];
  for (const list of lists.filter(({ path }) => !COMPANY_WIDE.includes(path))) {
    const { items = [] } = await member.call(list, {}).catch((problem) => {
      if (problem.status !== 403) throw problem;
      refused.push(list.path);
      return {};
    });
    if (items.length > 0) found[list.path] = items;
  }
  expect(refused.sort()).toEqual(['/cash-forecast', '/month-end']);
  expect(Object.keys(found).sort()).toEqual([
    '/assets',
    '/compliance-findings',
    '/insurance-gaps',
    '/me/devices',
    '/notification-preferences',
    '/users',
  ]);
  expect(found).toMatchObject({
    '/assets': [{ id: ship.id }],
    '/compliance-findings': [{ message: expect.stringContaining('Bare') }],
    '/insurance-gaps': [{ id: ship.id }],
    '/users': [{ id: member.id }],
  });
});

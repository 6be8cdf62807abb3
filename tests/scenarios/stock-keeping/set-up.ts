import { issueReturns, stockAdjustments, stockIssues } from '@fairlead/contracts';
import { Company, Member, Stores } from '@fairlead/testing';

export let given: Company;
export let storekeeper: Member;
export let stores: Stores;

beforeAll(async () => {
  given = await Company.open();
  await given.rule();
  storekeeper = await given.member('storekeeper');
  stores = new Stores(given, storekeeper);
});
afterAll(() => given.close());

export const idsOf = ({ item, warehouse }) => ({ itemId: item.id, warehouseId: warehouse.id });
export const isRefused = (attempt, code, more = {}) => expect(attempt).rejects.toMatchObject({ code, ...more });
export const reverses = ({ reverse }, { id }, date?) =>
  storekeeper.call(reverse, { id, reason: 'Entered twice', date });

export function issuesLine({ item, warehouse }, line, heading = {}) {
  return storekeeper.call(stockIssues.post, {
    warehouseId: warehouse.id,
    ...heading,
    lines: [{ itemId: item.id, ...line }],
  });
}

export function adjusts({ item, warehouse }, line, heading = {}) {
  const lines = [{ itemId: item.id, ...line }];
  return storekeeper.call(stockAdjustments.post, { warehouseId: warehouse.id, reason: 'found', ...heading, lines });
}

export function takesBack(issue, quantity) {
  return storekeeper.call(issueReturns.post, {
    stockIssueId: issue.id,
    lines: [{ issueLineId: issue.lines[0].id, quantity }],
  });
}

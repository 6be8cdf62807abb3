import { z } from 'zod';
import { WorkKind } from '../assets/work-order';
import { LedgerAccount } from '../billing/billing-settings';
import { flag, id, nothing, oneOf, text } from '../platform/fields';
import { importKind, importOptions } from '../platform/imports';
import { Master, masterColumns, MasterDraft, masterListInput, masterOperations } from '../platform/masters';
import { query } from '../platform/operation';

export const AccountType = z.enum(['asset', 'liability', 'equity', 'income', 'expense'], 'Choose a type');
export type AccountType = z.infer<typeof AccountType>;

export const ChartAccount = Master.extend({
  type: AccountType,
  group: z.string().nullable(),
  roles: z.array(LedgerAccount).describe('What Fairlead posts to it unless another account is named'),
  control: z.boolean().describe('It equals a ledger of its own, and so takes no manual entry'),
  itemCategories: z.array(z.string()),
  workKinds: z.array(WorkKind),
});
export type ChartAccount = z.infer<typeof ChartAccount>;

const category = text(100).min(1);

const draft = MasterDraft.extend({
  type: AccountType,
  group: text(100).nullish().describe('The heading that it stands under in the statements'),
  itemCategories: z.array(category).max(100).optional().describe('The categories of item whose cost goes here'),
  workKinds: z.array(WorkKind).max(3).optional().describe('The kinds of work order whose cost goes here'),
});

const columns = masterColumns('account', [
  { header: 'Type', field: 'type', type: 'word', hint: 'Asset, liability, equity, income or expense' },
  { header: 'Group', field: 'group', hint: 'Its heading in the statements, such as Crew' },
]);

const ofTheChart = masterOperations({
  noun: 'account',
  service: 'billing',
  read: 'account.read',
  write: 'account.write',
  addingClosedTo: 'those-limited',
  tags: ['LedgerAccount'],
  record: ChartAccount,
  draft,
  columns,
});

export const chartAccounts = {
  ...ofTheChart,
  list: query({
    ...ofTheChart.list,
    input: masterListInput.extend({ type: AccountType.optional(), control: flag.optional() }),
  }),
  update: { ...ofTheChart.update, touches: ['LedgerAccount', 'Books', 'BillingSettings'] as const },
};

export const accountImport = importKind({
  name: 'accounts',
  title: 'Chart of accounts',
  service: 'billing',
  access: 'account.write',
  touches: ['LedgerAccount', 'Books'],
  columns,
  row: MasterDraft.extend({ type: oneOf(AccountType), group: draft.shape.group }),
  options: importOptions,
});

export const accountChecks = {
  assertChargeable: query({
    summary: "Refuse an account that a document's line can't name",
    subject: 'billing.account.assert-chargeable',
    access: 'internal',
    input: z.object({ lines: z.array(z.object({ accountId: id.nullish() })) }),
    output: nothing,
  }),
};

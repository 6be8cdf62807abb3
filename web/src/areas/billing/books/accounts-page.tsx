import {
  accountImport,
  AccountType,
  type ChartAccount,
  chartAccounts,
  inWords,
  items,
  ledgerAccounts,
  WorkKind,
} from '@fairlead/contracts';
import {
  type Column,
  FieldRow,
  Muted,
  RecordLink,
  SelectField,
  SelectFilter,
  Status,
  TextField,
  TickListField,
  useMay,
  useRead,
  wordOptions,
} from '@fairlead/web-kit';
import { BookOpen } from 'lucide-react';
import type { ReactElement, ReactNode } from 'react';
import { useWatch } from 'react-hook-form';
import type { MasterKind } from '../../../shared/masters/master-form';
import { MasterRegister } from '../../../shared/masters/master-register';
import { ledgerPath } from './statement-parts';

function DefaultFields(): ReactNode {
  const [type, chosen] = useWatch({ name: ['type', 'itemCategories'] }) as [AccountType, string[]];
  const mayRead = useMay()('item.read');
  const known = useRead(items.categories, mayRead ? {} : undefined).data?.items ?? [];
  if (type !== 'expense') return null;
  const categories = [...new Set([...known.map(({ name }) => name), ...chosen])].map((value) => ({
    value,
    label: value,
  }));
  return (
    <>
      <TickListField name="workKinds" label="Takes the cost of work that is" options={wordOptions(WorkKind.options)} />
      {categories.length > 0 && (
        <TickListField
          name="itemCategories"
          label="Takes the cost of items in"
          hint="A category comes before the kind of work. Each has one account."
          options={categories}
        />
      )}
    </>
  );
}

const accountKind: MasterKind<ChartAccount> = {
  noun: 'account',
  operations: chartAccounts,
  write: 'account.write',
  valuesOf: (account) => ({
    type: account?.type ?? 'expense',
    group: account?.group ?? '',
    workKinds: account?.workKinds ?? [],
    itemCategories: account?.itemCategories ?? [],
  }),
  toInput: (values) => (values.type === 'expense' ? values : { ...values, workKinds: [], itemCategories: [] }),
  fields: (
    <>
      <FieldRow>
        <SelectField name="type" label="Type" options={wordOptions(AccountType.options)} />
        <TextField name="group" label="Group" hint="Its heading in the statements." />
      </FieldRow>
      <DefaultFields />
    </>
  ),
};

function usesOf({ roles, itemCategories, workKinds, name }: ChartAccount): string {
  const posted = roles
    .map((role) => ledgerAccounts[role].name)
    .map((role) => (role === name ? 'Posted to by Fairlead' : role));
  return [...posted, ...itemCategories, ...workKinds.map((kind) => `${inWords(kind)} work`)].join(', ');
}

const columns: Column<ChartAccount>[] = [
  { header: 'Type', cell: ({ type }) => inWords(type) },
  { header: 'Group', from: 'md', cell: ({ group }) => group },
  {
    header: 'Used for',
    from: 'lg',
    cell: (account) =>
      account.control ? <Status tone="moving">Control account</Status> : <Muted>{usesOf(account)}</Muted>,
  },
];

export function AccountsPage(): ReactElement {
  const mayReadLedger = useMay()('finance.read');
  return (
    <MasterRegister
      shipped
      kind={accountKind}
      title="Chart of accounts"
      icon={BookOpen}
      introduction="The accounts that the journal is kept on."
      columns={columns}
      importKind={accountImport}
      filters={(list) => (
        <SelectFilter list={list} name="type" noun="type" options={wordOptions(AccountType.options)} />
      )}
      related={({ id }) =>
        mayReadLedger && <RecordLink to={ledgerPath({ accountId: id, period: 'this-year' })}>See its lines</RecordLink>
      }
    />
  );
}

import {
  type BankAccount,
  bankAccounts,
  bankStatements,
  isLimited,
  pages,
  type Reconciliation,
} from '@fairlead/contracts';
import {
  type Column,
  DataTable,
  Empty,
  FieldRow,
  formatQuantity,
  FormPage,
  LinkButton,
  Money,
  NameAndCode,
  NewButton,
  optionsOf,
  Page,
  SelectField,
  Status,
  TextField,
  useList,
  useProfile,
  useRead,
} from '@fairlead/web-kit';
import { Landmark } from 'lucide-react';
import type { ReactElement, ReactNode } from 'react';
import { useNavigate } from 'react-router';
import { paths } from '../../../shared/billing/paths';
import { MasterForm, type MasterKind } from '../../../shared/masters/master-form';
import { ActiveStatus } from '../../../shared/masters/master-register';
import { CurrencyField } from '../../../shared/masters/trade-terms';

export function useBankKind(): MasterKind<BankAccount> {
  const { baseCurrency } = useProfile().company;
  return {
    noun: 'bank account',
    operations: bankAccounts,
    write: 'bank.write',
    valuesOf: (bank) => ({
      kind: bank?.kind ?? 'bank',
      currency: bank?.currency ?? baseCurrency,
      number: bank?.number ?? '',
    }),
    fields: (
      <>
        <FieldRow>
          <SelectField name="kind" label="Kind" options={optionsOf({ bank: 'Bank account', cash: 'Cash box' })} />
          <CurrencyField />
        </FieldRow>
        <TextField name="number" label="IBAN or account number" hint="A statement for any other is refused." />
      </>
    ),
  };
}

function Standing({ bank, show }: { bank: BankAccount; show: (standing: Reconciliation) => ReactNode }): ReactNode {
  const standing = useRead(
    bankStatements.reconciliation,
    isLimited(useProfile()) ? undefined : { id: bank.id },
  ).currentData;
  return standing && show(standing);
}

const columns: Column<BankAccount>[] = [
  { header: 'Account', sort: 'name', cell: ({ name, number }) => <NameAndCode name={name} code={number} /> },
  {
    header: 'To match',
    cell: (bank) =>
      bank.active ? (
        <Standing
          bank={bank}
          show={({ notInBooksCount: count }) => count > 0 && <Status tone="waiting">{formatQuantity(count)}</Status>}
        />
      ) : (
        <ActiveStatus active={false} />
      ),
  },
  {
    header: 'At the bank',
    align: 'end',
    from: 'sm',
    cell: (bank) => (
      <Standing
        bank={bank}
        show={({ bank: amount, currency }) => amount && <Money amount={amount} currency={currency} />}
      />
    ),
  },
  {
    header: 'In the books',
    align: 'end',
    cell: (bank) => (
      <Standing bank={bank} show={({ books, currency }) => <Money amount={books} currency={currency} />} />
    ),
  },
];

/** How much is there, and what waits to be matched? */
export function BankAccountsPage(): ReactElement {
  const list = useList(bankAccounts.list);
  const isCompanyWide = !isLimited(useProfile());
  const add = isCompanyWide && (
    <NewButton needs="bank.write" to={pages.bankAccount('new')}>
      New bank account
    </NewButton>
  );
  const forecast = isCompanyWide && (
    <LinkButton variant="outline" to={pages.bankAccount('forecast')}>
      Cash forecast
    </LinkButton>
  );
  return (
    <Page
      title="Bank"
      actions={
        <>
          {forecast}
          {add}
        </>
      }
    >
      <DataTable
        list={list}
        columns={columns}
        rowLink={({ id }) => pages.bankAccount(id)}
        empty={
          <Empty icon={Landmark} title="No bank accounts yet" action={add}>
            Add one and drop in its statements. Fairlead suggests what each line pays, and posts it.
          </Empty>
        }
      />
    </Page>
  );
}

export function NewBankAccountPage(): ReactElement {
  const navigate = useNavigate();
  return (
    <FormPage title="New bank account" back={{ to: paths.bankAccounts, label: 'Bank' }}>
      <MasterForm kind={useBankKind()} onDone={({ id }) => void navigate(pages.bankAccount(id), { replace: true })} />
    </FormPage>
  );
}

import { type Customer, customerImport, customers, pages } from '@fairlead/contracts';
import {
  type Column,
  DataTable,
  Empty,
  ImportButton,
  ListBar,
  NewButton,
  Page,
  SideSheet,
  useList,
} from '@fairlead/web-kit';
import { Building2 } from 'lucide-react';
import type { ReactElement } from 'react';
import { useNavigate } from 'react-router';
import { paths } from '../../../shared/billing/paths';
import { customerKind } from '../../../shared/billing/pickers';
import { MasterForm } from '../../../shared/masters/master-form';
import { ActiveStatus, activeViews } from '../../../shared/masters/master-register';
import { paymentTerms } from '../../../shared/masters/trade-terms';

const columns: Column<Customer>[] = [
  { header: 'Code', sort: 'code', cell: ({ code }) => code },
  { header: 'Name', sort: 'name', cell: ({ name }) => name },
  { header: 'Invoices go to', from: 'md', cell: ({ email }) => email },
  { header: 'Currency', from: 'lg', cell: ({ currency }) => currency },
  { header: 'Payment terms', from: 'lg', cell: ({ paymentTermsDays }) => paymentTerms(paymentTermsDays) },
  { header: 'Status', from: 'sm', cell: ({ active }) => <ActiveStatus active={active} /> },
];

/** Whom do we work for, and on what terms? */
export function CustomersPage({ isAdding = false }: { isAdding?: boolean }): ReactElement {
  const list = useList(customers.list);
  const navigate = useNavigate();
  const add = (
    <NewButton needs="customer.write" to={pages.customer('new')}>
      New customer
    </NewButton>
  );
  return (
    <Page
      title="Customers"
      actions={
        <>
          <ImportButton kind={customerImport} />
          {add}
        </>
      }
    >
      <ListBar list={list} views={activeViews} searchLabel="Search code or name" />
      <DataTable
        list={list}
        columns={columns}
        rowLink={({ id }) => pages.customer(id)}
        empty={
          <Empty icon={Building2} title="No customers yet" action={add}>
            Add those whom you work for one by one, or import them from a spreadsheet.
          </Empty>
        }
      />
      {isAdding && (
        <SideSheet title="New customer" onClose={() => void navigate(paths.customers)}>
          <MasterForm kind={customerKind} onDone={({ id }) => void navigate(pages.customer(id), { replace: true })} />
        </SideSheet>
      )}
    </Page>
  );
}

export function NewCustomerPage(): ReactElement {
  return <CustomersPage isAdding />;
}

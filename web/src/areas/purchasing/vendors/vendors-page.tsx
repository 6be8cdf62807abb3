import { pages, type Vendor, vendorImport, vendors } from '@fairlead/contracts';
import {
  type Column,
  DataTable,
  Empty,
  ImportButton,
  ListBar,
  NewButton,
  Page,
  SideSheet,
  Status,
  useList,
} from '@fairlead/web-kit';
import { Store } from 'lucide-react';
import type { ReactElement } from 'react';
import { useNavigate } from 'react-router';
import { MasterForm } from '../../../shared/masters/master-form';
import { ActiveStatus, activeViews } from '../../../shared/masters/master-register';
import { paymentTerms } from '../../../shared/masters/trade-terms';
import { vendorKind } from '../../../shared/purchasing/vendor-kind';

export const VENDORS_PATH = '/dashboard/vendors';

export function VendorStatus({ active, onHold }: Vendor): ReactElement {
  return active && onHold ? <Status tone="bad">On hold</Status> : <ActiveStatus active={active} />;
}

const views = [...activeViews, { label: 'On hold', filters: { onHold: 'true' } }];

const columns: Column<Vendor>[] = [
  { header: 'Code', sort: 'code', cell: ({ code }) => code },
  { header: 'Name', sort: 'name', cell: ({ name }) => name },
  { header: 'E-mail', from: 'md', cell: ({ email }) => email },
  { header: 'Phone', from: 'xl', cell: ({ phone }) => phone },
  { header: 'Currency', from: 'lg', cell: ({ currency }) => currency },
  { header: 'Payment terms', from: 'lg', cell: ({ paymentTermsDays }) => paymentTerms(paymentTermsDays) },
  { header: 'Status', from: 'sm', cell: (vendor) => <VendorStatus {...vendor} /> },
];

/** Whom can we buy from, and on what terms? */
export function VendorsPage({ isAdding = false }: { isAdding?: boolean }): ReactElement {
  const list = useList(vendors.list);
  const navigate = useNavigate();

  const add = (
    <NewButton needs="vendor.write" to={pages.vendor('new')}>
      New vendor
    </NewButton>
  );

  return (
    <Page
      title="Vendors"
      actions={
        <>
          <ImportButton kind={vendorImport} />
          {add}
        </>
      }
    >
      <ListBar list={list} views={views} searchLabel="Search code or name" />
      <DataTable
        list={list}
        columns={columns}
        rowLink={({ id }) => pages.vendor(id)}
        empty={
          <Empty icon={Store} title="No vendors yet" action={add}>
            Add those whom you buy from one by one, or import them from a spreadsheet.
          </Empty>
        }
      />
      {isAdding && (
        <SideSheet title="New vendor" onClose={() => void navigate(VENDORS_PATH)}>
          <MasterForm kind={vendorKind} onDone={({ id }) => void navigate(pages.vendor(id), { replace: true })} />
        </SideSheet>
      )}
    </Page>
  );
}

export function NewVendorPage(): ReactElement {
  return <VendorsPage isAdding />;
}

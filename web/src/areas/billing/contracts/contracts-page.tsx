import { contracts, pages } from '@fairlead/contracts';
import { DataTable, Empty, ListBar, NewButton, Page, useList, type View } from '@fairlead/web-kit';
import { Handshake } from 'lucide-react';
import type { ReactElement } from 'react';
import { customerKind } from '../../../shared/billing/pickers';
import { MasterFilter } from '../../../shared/masters/master-filter';
import { contractColumn } from './contract-columns';

const views: View[] = [
  { label: 'All', filters: {} },
  { label: 'Running', filters: { status: 'running' } },
  { label: 'With customers', filters: { with: 'customer' } },
  { label: 'With vendors', filters: { with: 'vendor' } },
  { label: 'Ended', filters: { status: 'ended' } },
];

/** Which contracts end next, and how near is each to its ceiling? */
export function ContractsPage(): ReactElement {
  const list = useList(contracts.list);
  const add = (
    <NewButton needs="contract.write" to={pages.contract('new')}>
      New contract
    </NewButton>
  );
  return (
    <Page title="Contracts" actions={add}>
      <ListBar list={list} views={views} searchLabel="Search title or name">
        <MasterFilter list={list} kind={customerKind} />
      </ListBar>
      <DataTable
        list={list}
        columns={Object.values(contractColumn)}
        rowLink={({ id }) => pages.contract(id)}
        empty={
          <Empty icon={Handshake} title="No contracts yet" action={add}>
            A contract's rates turn daily logs, hire and recurring charges into invoices.
          </Empty>
        }
      />
    </Page>
  );
}

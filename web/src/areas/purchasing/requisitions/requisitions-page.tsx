import { pages, requisitions } from '@fairlead/contracts';
import { DataTable, Empty, ListBar, NewButton, Page, useList, type View } from '@fairlead/web-kit';
import { ClipboardList } from 'lucide-react';
import type { ReactElement } from 'react';
import { MasterFilter } from '../../../shared/masters/master-filter';
import { warehouseKind } from '../../../shared/masters/master-kinds';
import { requisitionColumns } from './requisition-parts';

const views: View[] = [
  { label: 'All', filters: {} },
  { label: 'Mine', filters: { mine: 'true' } },
  { label: 'For a buyer', filters: { status: 'open' } },
  { label: 'Being supplied', filters: { status: 'ordered' } },
  { label: 'Delivered', filters: { status: 'delivered' } },
];

export function NewRequisitionButton({ variant }: { variant?: 'solid' | 'outline' }): ReactElement {
  return (
    <NewButton needs="requisition.write" variant={variant} to={pages.requisition('new')}>
      New requisition
    </NewButton>
  );
}

/** Where is what I asked for, and what do others wait for? */
export function RequisitionsPage(): ReactElement {
  const list = useList(requisitions.list);
  return (
    <Page title="Requisitions" actions={<NewRequisitionButton />}>
      <ListBar list={list} views={views} searchLabel="Search number or goods">
        <MasterFilter list={list} kind={warehouseKind} />
      </ListBar>
      <DataTable
        list={list}
        columns={requisitionColumns}
        rowLink={({ id }) => pages.requisition(id)}
        empty={
          <Empty icon={ClipboardList} title="No requisitions yet" action={<NewRequisitionButton variant="outline" />}>
            Ask for what you need, from the catalogue or in your own words. A buyer orders it or sends it from stock.
          </Empty>
        }
      />
    </Page>
  );
}

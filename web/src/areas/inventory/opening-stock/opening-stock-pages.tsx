import { openingStock, openingStockImport, pages } from '@fairlead/contracts';
import {
  decimalColumn,
  ImportButton,
  type LineColumn,
  LinkButton,
  Page,
  useMay,
  useRead,
  useRecordId,
} from '@fairlead/web-kit';
import { ClipboardList } from 'lucide-react';
import type { ReactElement } from 'react';
import { editingItemLines, itemColumns } from '../../../shared/inventory/item-lines';
import { lotColumn } from '../../../shared/inventory/lot-fields';
import { MasterField } from '../../../shared/masters/master-field';
import { warehouseKind } from '../../../shared/masters/master-kinds';
import { blankStockLine, PostingForm } from '../postings/posting-form';
import { authorColumns, documentColumns, PostingList } from '../postings/posting-list';
import { PostedPage } from '../postings/stock-documents';

const back = { to: '/dashboard/inventory/opening-stock', label: 'Opening stock' };

export function OpeningStockListPage(): ReactElement {
  const mayPost = useMay()('opening-stock.post');
  return (
    <PostingList
      title="Opening stock"
      operation={openingStock.list}
      columns={documentColumns(authorColumns)}
      page={pages.openingStock}
      related={<ImportButton kind={openingStockImport} />}
      action={mayPost && <LinkButton to={pages.openingStock('new')}>Enter opening stock</LinkButton>}
      empty={{
        icon: ClipboardList,
        title: 'No opening stock yet',
        text: "Enter or import what is on the shelves today. Do it before the item's first receipt in that warehouse.",
      }}
    />
  );
}

export function OpeningStockPage(): ReactElement {
  const query = useRead(openingStock.get, { id: useRecordId() });
  return <PostedPage query={query} noun="Opening stock" back={back} reverse={openingStock.reverse} />;
}

const columns: LineColumn[] = [
  ...itemColumns(),
  decimalColumn('unitCost', 'Unit cost', '8rem'),
  lotColumn({ entering: true }),
];

const editing = editingItemLines({ ...blankStockLine, unitCost: '' }, { quantity: 'quantity', unitCost: 'unit cost' });

export function NewOpeningStockPage(): ReactElement {
  return (
    <Page title="Enter opening stock" summary="For items that have not moved in the warehouse yet." back={back}>
      <PostingForm
        operations={openingStock}
        page={pages.openingStock}
        submit="Post opening stock"
        fields={<MasterField kind={warehouseKind} name="warehouseId" label="Warehouse" />}
        values={{ warehouseId: null }}
        columns={columns}
        editing={editing}
      />
    </Page>
  );
}

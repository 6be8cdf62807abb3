import { Field, Input } from '@chakra-ui/react';
import { openingStock, openingStockImport, pages } from '@fairlead/contracts';
import {
  DataTable,
  DecimalField,
  Empty,
  ImportButton,
  type LineColumn,
  LinkButton,
  ListBar,
  Page,
  useList,
  useMay,
  useRead,
  useRecordId,
  useToday,
} from '@fairlead/web-kit';
import { ClipboardList } from 'lucide-react';
import { type ReactElement, useState } from 'react';
import { editingItemLines, itemColumns, type ItemLine } from '../masters/item-lines';
import { MasterFilter } from '../masters/master-filter';
import { warehouseKind } from '../masters/master-kinds';
import { PostingForm } from './posting-form';
import { authorColumns, documentColumns, PostedPage } from './stock-documents';

const back = { to: '/dashboard/inventory/opening-stock', label: 'Opening stock' };

function ImportOpeningStock(): ReactElement {
  const today = useToday();
  const [date, setDate] = useState(today);
  return (
    <ImportButton kind={openingStockImport} options={{ date }}>
      <Field.Root w="48">
        <Field.Label>Date of the count</Field.Label>
        <Input type="date" max={today} value={date} onChange={({ target }) => setDate(target.value)} />
      </Field.Root>
    </ImportButton>
  );
}

export function OpeningStockListPage(): ReactElement {
  const list = useList(openingStock.list);
  const enter = useMay()('opening-stock.post') && <LinkButton to={`${back.to}/new`}>Enter opening stock</LinkButton>;
  const actions = enter && (
    <>
      <ImportOpeningStock />
      {enter}
    </>
  );
  return (
    <Page title="Opening stock" actions={actions}>
      <ListBar list={list} searchLabel="Search number or note">
        <MasterFilter list={list} kind={warehouseKind} />
      </ListBar>
      <DataTable
        list={list}
        columns={documentColumns(authorColumns)}
        rowLink={({ id }) => pages.openingStock(id)}
        empty={
          <Empty icon={ClipboardList} title="No opening stock yet" action={enter}>
            Enter or import what is on the shelves today. Do it before the item's first receipt in that warehouse.
          </Empty>
        }
      />
    </Page>
  );
}

export function OpeningStockPage(): ReactElement {
  return <PostedPage query={useRead(openingStock.get, { id: useRecordId() })} noun="Opening stock" back={back} />;
}

const blankLine: ItemLine & { unitCost: string } = { itemId: null, quantity: '', unitCost: '' };

const columns: LineColumn[] = [
  ...itemColumns(),
  {
    header: 'Unit cost',
    width: '8rem',
    align: 'end',
    cell: (line) => <DecimalField name={`${line}.unitCost`} label="Unit cost" />,
  },
];

const editing = editingItemLines(blankLine, { quantity: 'quantity', unitCost: 'unit cost' });

export function NewOpeningStockPage(): ReactElement {
  return (
    <Page title="Enter opening stock" summary="For items that have not moved in the warehouse yet." back={back}>
      <PostingForm
        operation={openingStock.post}
        page={pages.openingStock}
        submit="Post opening stock"
        columns={columns}
        editing={editing}
      />
    </Page>
  );
}

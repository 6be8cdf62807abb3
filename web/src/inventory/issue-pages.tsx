import { pages, stock, stockIssues } from '@fairlead/contracts';
import {
  type Choice,
  DataTable,
  Empty,
  type LineColumn,
  LineFact,
  LinkButton,
  ListBar,
  Page,
  Quantity,
  useList,
  useMay,
  useRead,
  useRecordId,
} from '@fairlead/web-kit';
import { PackageMinus } from 'lucide-react';
import type { ReactElement } from 'react';
import { useWatch } from 'react-hook-form';
import { editingItemLines, type ItemChoice, itemColumns, type ItemLine } from '../masters/item-lines';
import { MasterFilter } from '../masters/master-filter';
import { warehouseKind } from '../masters/master-kinds';
import { PostingForm } from './posting-form';
import { authorColumns, documentColumns, PostedPage } from './stock-documents';

const back = { to: '/dashboard/inventory/issues', label: 'Stock issues' };

export function IssuesPage(): ReactElement {
  const list = useList(stockIssues.list);
  const issue = useMay()('stock-issue.post') && <LinkButton to={`${back.to}/new`}>Issue stock</LinkButton>;
  return (
    <Page title="Stock issues" actions={issue}>
      <ListBar list={list} searchLabel="Search number or note">
        <MasterFilter list={list} kind={warehouseKind} />
      </ListBar>
      <DataTable
        list={list}
        columns={documentColumns(authorColumns)}
        rowLink={({ id }) => pages.stockIssue(id)}
        empty={
          <Empty icon={PackageMinus} title="Nothing has been issued yet" action={issue}>
            An issue takes stock out of a warehouse at its average cost.
          </Empty>
        }
      />
    </Page>
  );
}

export function IssuePage(): ReactElement {
  return <PostedPage query={useRead(stockIssues.get, { id: useRecordId() })} noun="Stock issue" back={back} />;
}

function OnHand({ line }: { line: string }): ReactElement {
  const [warehouse, item] = useWatch({ name: ['warehouseId', `${line}.itemId`] }) as [Choice | null, ItemChoice | null];
  const { currentData } = useRead(
    stock.balances,
    warehouse && item ? { warehouseId: warehouse.id, itemId: item.id } : undefined,
  );
  return (
    <LineFact label="On hand">
      {item && currentData && <Quantity value={currentData.totals.onHand} unit={item.unitCode} />}
    </LineFact>
  );
}

const blankLine: ItemLine = { itemId: null, quantity: '' };

const columns: LineColumn[] = [
  ...itemColumns({ existingOnly: true }),
  { header: 'On hand', width: '8rem', align: 'end', cell: (line) => <OnHand line={line} /> },
];

const editing = editingItemLines(blankLine, { quantity: 'quantity' });

export function NewIssuePage(): ReactElement {
  return (
    <Page title="Issue stock" back={back}>
      <PostingForm
        operation={stockIssues.post}
        page={pages.stockIssue}
        submit="Post issue"
        existingOnly
        columns={columns}
        editing={editing}
      />
    </Page>
  );
}

import { pages, stock, stockIssues } from '@fairlead/contracts';
import {
  type Choice,
  DataTable,
  Empty,
  Form,
  FormButtons,
  type LineColumn,
  LineFact,
  LineGrid,
  LinkButton,
  ListBar,
  notify,
  Page,
  Panel,
  Quantity,
  useList,
  useMay,
  useOperationForm,
  useRead,
  useRecordId,
  useToday,
} from '@fairlead/web-kit';
import { PackageMinus } from 'lucide-react';
import type { ReactElement } from 'react';
import { useWatch } from 'react-hook-form';
import { useNavigate } from 'react-router';
import {
  isBlankLine,
  type ItemChoice,
  itemColumns,
  type ItemLine,
  pastedLines,
  withoutTrailingBlanks,
} from '../masters/item-lines';
import { MasterFilter } from '../masters/master-filter';
import { warehouseKind } from '../masters/master-kinds';
import { authorColumns, documentColumns, PostedPage, PostingHeading } from './stock-documents';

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

const editing = {
  blank: blankLine,
  isBlank: isBlankLine,
  pasteHint: 'item code, quantity',
  fromPasted: (rows: string[][]) => pastedLines(rows, blankLine, ['quantity']),
};

export function NewIssuePage(): ReactElement {
  const navigate = useNavigate();
  const form = useOperationForm({
    operation: stockIssues.post,
    draftName: 'issue',
    values: { warehouseId: null, divisionId: null, date: useToday(), note: '', lines: [blankLine] },
    toInput: withoutTrailingBlanks,
    onDone: ({ id, number }) => {
      notify(`${number} posted`);
      return navigate(pages.stockIssue(id), { replace: true });
    },
  });
  return (
    <Page title="Issue stock" back={back}>
      <Form form={form}>
        <PostingHeading existingOnly />
        <Panel flush>
          <LineGrid columns={columns} editing={editing} />
        </Panel>
        <FormButtons submit="Post issue" />
      </Form>
    </Page>
  );
}

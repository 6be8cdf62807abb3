import { issueReturns, pages, type StockIssue, type StockIssueRow, stockIssues } from '@fairlead/contracts';
import {
  type Column,
  LinkButton,
  ListPreview,
  Page,
  Quantity,
  RecordLink,
  useMay,
  useRead,
  useRecordId,
} from '@fairlead/web-kit';
import { PackageMinus } from 'lucide-react';
import type { ReactElement, ReactNode } from 'react';
import { editingItemLines, itemColumns } from '../../../shared/inventory/item-lines';
import { lotColumn } from '../../../shared/inventory/lot-fields';
import { WithOwnStore } from '../../../shared/inventory/own-store';
import { quantityColumn } from '../../../shared/inventory/stock-columns';
import { JobField } from '../../../shared/jobs/job-field';
import { freeColumn, IssuedFor, sourceField } from '../postings/posting-fields';
import { blankStockLine, PostingForm } from '../postings/posting-form';
import {
  authorColumns,
  dateColumn,
  documentColumns,
  numberColumn,
  PostingList,
  valueColumn,
} from '../postings/posting-list';
import { PostedPage } from '../postings/stock-documents';

const back = { to: '/dashboard/inventory/issues', label: 'Stock issues' };
const RETURNS_PATH = '/dashboard/inventory/issue-returns';

function assetOf({ assetId, assetName }: StockIssueRow): ReactNode {
  return assetId && <RecordLink to={pages.asset(assetId)}>{assetName}</RecordLink>;
}

const listColumns = documentColumns<StockIssueRow>([{ header: 'For', from: 'md', cell: assetOf }, ...authorColumns]);

export function IssuesPage(): ReactElement {
  return (
    <PostingList
      title="Stock issues"
      operation={stockIssues.list}
      columns={listColumns}
      page={pages.stockIssue}
      searchLabel="Search number, asset or note"
      related={
        <LinkButton variant="ghost" to={RETURNS_PATH}>
          Returned issues
        </LinkButton>
      }
      action={useMay()('stock-issue.post') && <LinkButton to={pages.stockIssue('new')}>Issue stock</LinkButton>}
      empty={{
        icon: PackageMinus,
        title: 'Nothing has been issued yet',
        text: 'An issue takes stock out of a warehouse at its average cost.',
      }}
    />
  );
}

const returnedColumn: Column<StockIssue['lines'][number]> = {
  header: 'Came back',
  align: 'end',
  cell: ({ returnedQuantity, unitCode }) => <Quantity value={returnedQuantity} unit={unitCode} />,
};

export function IssuePage(): ReactElement {
  const id = useRecordId();
  const query = useRead(stockIssues.get, { id });
  const hasReturns = (useRead(issueReturns.list, { stockIssueId: id, limit: 1 }).currentData?.total ?? 0) > 0;
  return (
    <PostedPage
      query={query}
      noun="Stock issue"
      back={back}
      reverse={stockIssues.reverse}
      facts={(issue: StockIssueRow) => ({
        For: assetOf(issue),
        Job: issue.jobId && <RecordLink to={pages.job(issue.jobId)}>{issue.jobNumber}</RecordLink>,
        'Drawn on': issue.workOrderId && (
          <RecordLink to={pages.workOrder(issue.workOrderId)}>Its work order</RecordLink>
        ),
      })}
      actions={({ actions }: StockIssueRow) =>
        actions.includes('return') && (
          <LinkButton variant="outline" to={`${pages.stockIssue(id)}/return`}>
            Take back
          </LinkButton>
        )
      }
      quantityColumns={hasReturns ? [quantityColumn, returnedColumn] : [quantityColumn]}
    >
      {hasReturns && (
        <ListPreview
          title="Returns"
          list={issueReturns.list}
          filters={{ stockIssueId: id }}
          all={RETURNS_PATH}
          columns={[numberColumn, dateColumn, ...authorColumns, valueColumn]}
          rowLink={(row) => pages.issueReturn(row.id)}
          none="Nothing has come back."
        />
      )}
    </PostedPage>
  );
}

const columns = [...itemColumns({ existingOnly: true, convertible: true }), lotColumn(), freeColumn()];
const editing = editingItemLines(blankStockLine, { quantity: 'quantity' });

export function NewIssuePage(): ReactElement {
  return (
    <Page title="Issue stock" back={back}>
      <WithOwnStore>
        {(store) => (
          <PostingForm
            operations={stockIssues}
            page={pages.stockIssue}
            submit="Post issue"
            fields={
              <>
                {sourceField}
                <IssuedFor />
                <JobField name="jobId" label="For job" />
              </>
            }
            values={{ warehouseId: store, assetId: null, jobId: null }}
            columns={columns}
            editing={editing}
          />
        )}
      </WithOwnStore>
    </Page>
  );
}

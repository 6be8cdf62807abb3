import { type IssueReturnRow, issueReturns, pages, type StockIssue, stockIssues } from '@fairlead/contracts';
import { decimal, plain } from '@fairlead/money';
import {
  DateField,
  decimalColumn,
  FieldRow,
  Form,
  FormButtons,
  LineGrid,
  Loaded,
  Page,
  Panel,
  RecordLink,
  TextField,
  useOperationForm,
  useRead,
  useRecordId,
  useToday,
} from '@fairlead/web-kit';
import { Undo2 } from 'lucide-react';
import type { ReactElement } from 'react';
import { followUpColumns, offersLots } from '../../../shared/inventory/follow-up-columns';
import { choiceAmong, noLots, sentLots } from '../../../shared/inventory/lot-fields';
import { useOpenPosted } from '../postings/posting-form';
import { authorColumns, documentColumns, PostingList } from '../postings/posting-list';
import { PostedPage } from '../postings/stock-documents';

const issueOf = ({ stockIssueId, issueNumber }: IssueReturnRow): ReactElement => (
  <RecordLink to={pages.stockIssue(stockIssueId)}>{issueNumber}</RecordLink>
);

export function IssueReturnsPage(): ReactElement {
  return (
    <PostingList
      title="Returned issues"
      back={{ to: '/dashboard/inventory/issues', label: 'Stock issues' }}
      operation={issueReturns.list}
      columns={documentColumns<IssueReturnRow>([{ header: 'Issue', from: 'md', cell: issueOf }, ...authorColumns])}
      page={pages.issueReturn}
      empty={{ icon: Undo2, title: 'Nothing has come back yet', text: 'Open an issue to take back what was not used.' }}
    />
  );
}

export function IssueReturnPage(): ReactElement {
  return (
    <PostedPage
      query={useRead(issueReturns.get, { id: useRecordId() })}
      noun="Returned issue"
      back={{ to: '/dashboard/inventory/issue-returns', label: 'Returned issues' }}
      reverse={issueReturns.reverse}
      facts={(document: IssueReturnRow) => ({ Issue: issueOf(document) })}
    />
  );
}

export function TakeBackPage(): ReactElement {
  const id = useRecordId();
  const query = useRead(stockIssues.get, { id });
  return (
    <Page
      title="Take back unused stock"
      summary="It comes back at the cost that it was issued at."
      back={{ to: pages.stockIssue(id), label: query.currentData?.number ?? 'Stock issue' }}
    >
      <Loaded query={query}>{(issue) => <TakeBackForm key={id} issue={issue} />}</Loaded>
    </Page>
  );
}

function TakeBackForm({ issue: { id, lines, actions } }: { issue: StockIssue }): ReactElement {
  const form = useOperationForm({
    operation: issueReturns.post,
    posts: { page: pages.issueReturn, reverse: issueReturns.reverse },
    draftName: `issue-return.${id}`,
    values: {
      stockIssueId: id,
      date: useToday(),
      note: '',
      lines: lines.map((line) => ({ issueLineId: line.id, quantity: '', ...noLots })),
    },
    toInput: (typed) => ({
      ...typed,
      lines: typed.lines.map((line, index) => ({
        ...line,
        ...sentLots(line, choiceAmong(lines[index]?.lots ?? [])),
        quantity: line.quantity || '0',
      })),
    }),
    onDone: useOpenPosted(pages.issueReturn),
  });
  const column = followUpColumns((index) => lines[index]);

  return (
    <Form form={form} offered={actions.includes('return')}>
      <Panel>
        <FieldRow>
          <DateField name="date" label="Date" />
          <TextField name="note" label="Note" />
        </FieldRow>
      </Panel>
      <Panel flush>
        <LineGrid
          columns={[
            column.item,
            column.fact('Still out', (line) => [
              plain(decimal(line.quantity).minus(line.returnedQuantity)),
              line.unitCode,
            ]),
            decimalColumn('quantity', 'Coming back', '7.5rem', '0'),
            ...(offersLots(lines) ? [column.lots] : []),
          ]}
        />
      </Panel>
      <FormButtons submit="Post return" />
    </Form>
  );
}

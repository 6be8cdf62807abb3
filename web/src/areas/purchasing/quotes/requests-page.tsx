import { pages, quoteImport, quoteRequests, type QuoteRule, quoteRules } from '@fairlead/contracts';
import {
  DataTable,
  DecimalField,
  DialogButton,
  Empty,
  FieldRow,
  Form,
  formatMoney,
  FormButtons,
  ImportButton,
  ListBar,
  NewButton,
  Page,
  textsOf,
  TickField,
  useList,
  useOperationForm,
  useProfile,
  useRead,
  type View,
} from '@fairlead/web-kit';
import { Scale } from 'lucide-react';
import type { ReactElement } from 'react';
import { requestColumns } from './request-parts';

const views: View[] = [
  { label: 'All', filters: {} },
  { label: 'Open', filters: { status: 'open' } },
  { label: 'Awarded', filters: { status: 'awarded' } },
];

function RuleForm({ rule, onDone }: { rule: QuoteRule; onDone: () => void }): ReactElement {
  const form = useOperationForm({
    operation: quoteRules.update,
    record: rule,
    values: { ...textsOf(rule, ['above', 'quotes']), waivable: rule.waivable },
    onDone,
  });
  return (
    <Form form={form} guarded={false}>
      <FieldRow>
        <DecimalField name="above" label="For a purchase above" placeholder="No rule" hint="Before tax." />
        <DecimalField name="quotes" label="Quotes needed" />
      </FieldRow>
      <TickField
        name="waivable"
        label="A buyer may go ahead with fewer"
        hint="It takes a reason, which approvers see."
      />
      <FormButtons submit="Save rule" />
    </Form>
  );
}

/** Who has yet to answer, and what can be awarded? */
export function RequestsPage(): ReactElement {
  const list = useList(quoteRequests.list);
  const rule = useRead(quoteRules.get, {}).data;
  const { baseCurrency } = useProfile().company;
  const adding = (variant?: 'outline'): ReactElement => (
    <NewButton needs="purchase-order.write" variant={variant} to={pages.quoteRequest('new')}>
      New request
    </NewButton>
  );
  return (
    <Page
      title="Requests for quotes"
      summary={
        rule?.above
          ? `A purchase above ${formatMoney(rule.above, baseCurrency)} needs ${rule.quotes} quotes.`
          : 'No rule requires quotes.'
      }
      actions={
        <>
          {rule && (
            <DialogButton
              size="sm"
              label="Rule"
              title="When are quotes required?"
              offered={rule.actions.includes('edit')}
            >
              {(close) => <RuleForm rule={rule} onDone={close} />}
            </DialogButton>
          )}
          <ImportButton kind={quoteImport} label="Import quotes" />
          {adding()}
        </>
      }
    >
      <ListBar list={list} views={views} searchLabel="Search number or goods" />
      <DataTable
        list={list}
        columns={requestColumns}
        rowLink={({ id }) => pages.quoteRequest(id)}
        empty={
          <Empty icon={Scale} title="No requests yet" action={adding('outline')}>
            Ask several vendors at once, from a requisition or by hand, and compare their answers side by side.
          </Empty>
        }
      />
    </Page>
  );
}

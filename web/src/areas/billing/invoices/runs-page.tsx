import { Button, HStack, Span, Text } from '@chakra-ui/react';
import { billingRuns, billingSettings, pages } from '@fairlead/contracts';
import {
  Callout,
  DayInput,
  Empty,
  formatDay,
  Loaded,
  Money,
  notify,
  notifyOfProblem,
  NoWrap,
  Page,
  Panel,
  RecordLink,
  Sums,
  useMay,
  useRead,
  useToday,
  write,
} from '@fairlead/web-kit';
import { CalendarCheck } from 'lucide-react';
import { type ReactElement, useState } from 'react';
import { useSearchParams } from 'react-router';
import { InvoicesPreview } from '../../../shared/billing/invoice-columns';
import { ChargesTable } from './charges-table';
import { HarbourJobsPanel } from './harbour-jobs-panel';

function RunButton(): ReactElement {
  const [isRunning, setIsRunning] = useState(false);
  async function run(): Promise<void> {
    setIsRunning(true);
    try {
      const {
        invoiceIds: { length },
        setAside,
      } = await write(billingRuns.run, {});
      const made = `The run made ${length || 'no'} ${length === 1 ? 'invoice' : 'invoices'}`;
      if (setAside.length > 0) notify(made, `It set aside ${setAside.map(({ number }) => number).join(', ')}.`);
      else notify(length === 0 ? 'Nothing was due' : made);
    } catch (error) {
      notifyOfProblem(error);
    }
    setIsRunning(false);
  }
  return (
    <Button loading={isRunning} onClick={({ detail }) => detail > 1 || void run()}>
      Bill what is due today
    </Button>
  );
}

/** What will the next run bill? */
export function RunsPage(): ReactElement {
  const [search, setSearch] = useSearchParams();
  const may = useMay();
  const today = useToday();
  const on = search.get('on') ?? today;
  const issues = useRead(billingSettings.get, may('finance.read') ? {} : undefined).data?.runsIssue;

  return (
    <Page
      title="Billing runs"
      summary={`Recurring charges are billed every hour as they fall due${issues === undefined ? '' : issues ? ', and issued' : ', as drafts to check'}.`}
      actions={may('invoice.write') && <RunButton />}
    >
      <HStack as="label" w="fit-content">
        <Span color="fg.muted" whiteSpace="nowrap">
          Preview what is due by
        </Span>
        <DayInput value={on} onChange={(date) => setSearch({ on: date }, { replace: true })} />
      </HStack>
      <Loaded query={useRead(billingRuns.preview, { on })}>
        {({ items, setAside, more }) => (
          <>
            {setAside.length > 0 && (
              <Callout status="warning" title="Due, but set aside">
                {setAside.map(({ id, number, reason }) => (
                  <Text key={id}>
                    <RecordLink underlined to={pages.contract(id)}>
                      {number}
                    </RecordLink>
                    : {reason}
                  </Text>
                ))}
              </Callout>
            )}
            {items.map(({ id, number, customerName, currency, net, charges }) => (
              <Panel
                key={id}
                flush
                title={customerName}
                action={
                  <RecordLink to={pages.contract(id)}>
                    <NoWrap>{number}</NoWrap>
                  </RecordLink>
                }
              >
                <ChargesTable label={number} charges={charges} currency={currency} />
                <Sums sums={{ Net: <Money amount={net} currency={currency} /> }} />
              </Panel>
            ))}
            {more && <Callout status="info">More is due than is shown here. A run bills all of it.</Callout>}
            {items.length + setAside.length === 0 && !more && (
              <Panel>
                <Empty icon={CalendarCheck} title={`No recurring charge is left to bill by ${formatDay(on)}`}>
                  Choose a later day to see what is coming. Recurring charges are set on a contract.
                </Empty>
              </Panel>
            )}
          </>
        )}
      </Loaded>
      <HarbourJobsPanel />
      <InvoicesPreview title="Made by runs" filters={{ origin: 'run' }} none="No run has billed anything yet." />
    </Page>
  );
}

import { Box, List, Stack } from '@chakra-ui/react';
import {
  type Contract,
  contracts,
  figure,
  invoices,
  MAX_LINES,
  pages,
  plainDate,
  type Unbilled,
} from '@fairlead/contracts';
import { decimal, sum, toAmount } from '@fairlead/money';
import {
  Callout,
  type Choice,
  DateField,
  DecimalField,
  Empty,
  FieldRow,
  Form,
  formatDay,
  formatMoney,
  formatQuantity,
  FormButtons,
  Loaded,
  Money,
  named,
  Page,
  Panel,
  PickerField,
  RecordLink,
  Sums,
  TickListField,
  useOperationForm,
  useRead,
  useRecordId,
  useToday,
} from '@fairlead/web-kit';
import { CircleCheck } from 'lucide-react';
import { type ReactElement, useEffect, useMemo } from 'react';
import { useFormContext, useFormState, useWatch } from 'react-hook-form';
import { useNavigate, useSearchParams } from 'react-router';
import { jobSource } from '../../../shared/jobs/job-field';
import { ChargesTable } from '../invoices/charges-table';

function Earned({ contract, unbilled }: { contract: Contract; unbilled: Unbilled }): ReactElement {
  const { currency, charges, costs, gaps, unlisted, fitsThrough } = unbilled;
  const costIds = useWatch({ name: 'costIds' }) as string[];
  // A cost that is no longer listed, by the filters or by a colleague's invoice, is no longer ticked.
  const { setValue } = useFormContext();
  // A try whose answer was lost may be why nothing is left, and the button is how to find out.
  const { isSubmitted } = useFormState();
  useEffect(() => {
    const listed = costs.filter(({ id }) => costIds.includes(id));
    // A job's deductions go with any of its costs.
    const ticked = costs.filter(
      (cost) => listed.includes(cost) || (cost.net.startsWith('-') && listed.some(({ jobId }) => jobId === cost.jobId)),
    );
    if (listed.length < costIds.length || ticked.length > listed.length) {
      setValue(
        'costIds',
        ticked.map(({ id }) => id),
      );
    }
  }, [costIds, costs, setValue]);

  const recharged = costs.filter(({ id }) => costIds.includes(id));
  const billed = [...charges, ...recharged];
  const net = toAmount(sum([unbilled.net, ...recharged.map((cost) => cost.net)]), currency);
  const beyond = contract.ceiling && decimal(contract.billed).plus(net).minus(contract.ceiling);

  return (
    <>
      {fitsThrough && (
        <Callout status="warning" title="This is more than one invoice holds">
          There are {formatQuantity(charges.length + unlisted)} lines, and an invoice takes {MAX_LINES}. Bill up to{' '}
          {formatDay(fitsThrough)} first, and then the rest.
          {unlisted > 0 && ` The last ${formatQuantity(unlisted)} are not listed, but count in the net.`}
        </Callout>
      )}
      {gaps.length > 0 && (
        <Callout status="warning" title="Check this work before it is invoiced">
          <List.Root variant="plain">
            {gaps.map((gap) => (
              <List.Item key={gap}>{gap}</List.Item>
            ))}
          </List.Root>
        </Callout>
      )}
      {costs.length > 0 && (
        <Panel>
          {/* A year of fuel is hundreds of costs, which must not bury the invoice. */}
          <Box maxH="48" overflowY="auto" position="relative">
            <TickListField
              name="costIds"
              label="Costs to recharge"
              options={costs.map(({ id, description, date, jobNumber, net: price }) => ({
                value: id,
                label: description,
                detail: [formatMoney(price, currency), formatDay(date), jobNumber].join(' · '),
              }))}
            />
          </Box>
        </Panel>
      )}
      <Panel flush>
        {billed.length > 0 ? (
          <>
            <ChargesTable label="To invoice" charges={billed} currency={currency} />
            <Sums sums={{ Net: <Money amount={net} currency={currency} /> }} />
          </>
        ) : (
          <Empty
            icon={CircleCheck}
            title={costs.length > 0 ? 'Only the costs above are left' : 'Nothing is left to bill'}
          >
            Approved logs, hire and lump sums show here. Recurring charges are left to the billing runs.
          </Empty>
        )}
      </Panel>
      {billed.length > 0 && beyond && beyond.greaterThan(0) && (
        <Callout status="warning">
          This takes the contract {formatMoney(toAmount(beyond, currency), currency)} beyond its ceiling.
        </Callout>
      )}
      {(billed.length > 0 || isSubmitted) && <FormButtons submit="Draft invoice" />}
    </>
  );
}

function Preview({ contract }: { contract: Contract }): ReactElement {
  const { jobId, through, markupRate } = useWatch() as { jobId: Choice | null; through: string; markupRate: string };
  const query = useRead(invoices.unbilled, {
    id: contract.id,
    jobId: jobId?.id,
    through: plainDate.safeParse(through).data,
    markupRate: figure.safeParse(markupRate).data,
  });
  return <Loaded query={query}>{(unbilled) => <Earned contract={contract} unbilled={unbilled} />}</Loaded>;
}

function WorkForm({ contract }: { contract: Contract }): ReactElement {
  const navigate = useNavigate();
  const [search] = useSearchParams();
  const ownJobs = useMemo(() => ({ ...jobSource, filters: { contractId: contract.id } }), [contract.id]);
  const form = useOperationForm({
    operation: invoices.fromWork,
    posts: { page: pages.invoice, reverse: invoices.void },
    values: {
      contractId: contract.id,
      jobId: named(search.get('jobId'), search.get('job')),
      through: useToday(),
      markupRate: contract.markupRate,
      costIds: [],
    },
    onDone: ({ id }) => navigate(pages.invoice(id), { replace: true }),
  });
  return (
    <Form form={form} offered={contract.actions.includes('invoice')} guarded={false}>
      <Stack maxW="3xl">
        <FieldRow>
          <PickerField name="jobId" label="Job" source={ownJobs} placeholder="All of its jobs" />
          <DateField name="through" label="Up to and including" />
          <DecimalField name="markupRate" label="Mark-up on costs %" />
        </FieldRow>
      </Stack>
      {contract.tariffId && (
        <Callout status="info" title="Its harbour jobs are not listed here">
          Each is invoiced from its own page, or in the weekly run. Those that wait are under{' '}
          <RecordLink to={pages.billingRuns}>Billing runs</RecordLink>.
        </Callout>
      )}
      <Preview contract={contract} />
    </Form>
  );
}

/** What has this contract earned that is not yet on an invoice? */
export function UnbilledPage(): ReactElement {
  const id = useRecordId();
  const query = useRead(contracts.get, { id });
  const contract = query.currentData;
  return (
    <Page
      title="Invoice work"
      summary={contract && `${contract.partyName}, ${contract.title}`}
      back={{ to: pages.contract(id), label: contract?.number ?? 'Contract' }}
    >
      <Loaded query={query}>{(loaded) => <WorkForm contract={loaded} />}</Loaded>
    </Page>
  );
}

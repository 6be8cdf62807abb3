import { Stack, Wrap } from '@chakra-ui/react';
import {
  type Disposal,
  type MonthClose,
  monthEnds,
  type MonthEndStep,
  pages,
  plainMonth,
  statements,
} from '@fairlead/contracts';
import {
  type Column,
  DialogButton,
  formatMonth,
  Loaded,
  Money,
  Page,
  Panel,
  RecordLink,
  RowsTable,
  Select,
  Status,
  useMay,
  useRead,
  useToday,
  withFilters,
} from '@fairlead/web-kit';
import { type ReactElement } from 'react';
import { useSearchParams } from 'react-router';
import { paths } from '../../../shared/billing/paths';
import { LockForm, ProceedsForm, RunButton } from './close-actions';
import { isOpen, Item, OpenItem, Step } from './close-items';

const disposalColumns: Column<Disposal & { id: string }>[] = [
  { header: 'Retired', cell: ({ name }) => name },
  { header: 'Book value', align: 'end', cell: ({ bookValue }) => <Money amount={bookValue} /> },
  { header: 'Sold for', align: 'end', from: 'sm', cell: ({ proceeds }) => <Money amount={proceeds} /> },
  { header: 'Gain or loss', align: 'end', cell: ({ gain }) => <Money amount={gain} /> },
];

function Checklist({ close }: { close: MonthClose }): ReactElement {
  const { month, from, to, depreciation, revaluation, accrual, disposals, skippedMonths } = close;
  const [may, today] = [useMay(), useToday()];
  const isLocked = to <= (close.lockedThrough ?? '');
  const mayRun = may('journal-entry.post') && !isLocked && to <= today;
  const offers = ({ state }: MonthEndStep): boolean => mayRun && (state === 'due' || state === 'outdated');
  const open = Object.entries({
    'Work that is neither invoiced nor accrued': isOpen(accrual),
    'Held bills': close.heldBills > 0,
    'Bills to approve': close.pendingBills > 0,
    'Bank lines': close.unmatchedBankLines > 0,
    Depreciation: isOpen(depreciation),
    [`Depreciation of ${skippedMonths.map((each) => formatMonth(each)).join(' and ')}`]: skippedMonths.length > 0,
    Revaluation: isOpen(revaluation),
  }).flatMap(([what, is]) => (is ? what : []));
  const contracts = close.unbilledContracts.map(({ id, number }) => (
    <RecordLink key={id} underlined to={`${pages.contract(id)}/invoice`}>
      {number}
    </RecordLink>
  ));

  return (
    <Stack gap="5" maxW="4xl">
      <Panel flush title="1. Finish the month's documents">
        <OpenItem
          title="Logs not invoiced"
          count={close.unbilledLogs}
          detail={
            <Wrap columnGap="2" rowGap="1">
              Invoice them, or accrue them below. {contracts}
            </Wrap>
          }
        />
        <OpenItem
          title="Draft invoices"
          count={close.draftInvoices}
          to={withFilters(paths.invoices, { status: 'draft', to })}
          detail="They are not in the books until they are issued."
        />
        <OpenItem
          title="Held bills"
          count={close.heldBills}
          to={withFilters(paths.bills, { status: 'held', to })}
          detail="They differ from their orders."
        />
        <OpenItem
          title="Bills to approve"
          count={close.pendingBills}
          to={withFilters(paths.bills, { status: 'pending', to })}
          detail="They can't be booked once the month is locked."
        />
        <OpenItem
          title="Bank lines not matched"
          count={close.unmatchedBankLines}
          to={paths.bankAccounts}
          detail="What they pay is still shown as owed."
        />
      </Panel>

      <Panel flush title="2. Post the month end">
        {skippedMonths.length > 0 && (
          <OpenItem
            title="Earlier months"
            count={skippedMonths.length}
            detail={
              <Wrap columnGap="2" rowGap="1">
                Their depreciation was not run, and this month's lock closes them too.
                {skippedMonths.map((each) => (
                  <RecordLink key={each} underlined to={pages.monthEnd(each)}>
                    {formatMonth(each)}
                  </RecordLink>
                ))}
              </Wrap>
            }
          />
        )}
        <Step
          title="Depreciation"
          step={depreciation}
          detail="Straight-line, from each asset's cost, residual value and life."
        >
          {disposals.length > 0 ? (
            <DialogButton label="Run depreciation" title="What were they sold for?" offered={mayRun}>
              {(done) => <ProceedsForm close={close} onDone={done} />}
            </DialogButton>
          ) : (
            offers(depreciation) && (
              <RunButton operation={monthEnds.depreciate} month={month} label="Run depreciation" />
            )
          )}
        </Step>
        {disposals.length > 0 && (
          <RowsTable
            label="Disposals"
            rows={disposals.map((each) => ({ ...each, id: each.assetId }))}
            columns={disposalColumns}
            rowLink={({ id }) => pages.asset(id)}
          />
        )}
        <Step
          title="Foreign balances"
          step={revaluation}
          detail="At the rate of the last day. It is turned back the day after."
        >
          {offers(revaluation) && <RunButton operation={monthEnds.revalue} month={month} label="Revalue" />}
        </Step>
        <Step
          title="Work not yet invoiced"
          step={accrual}
          detail="Approved logs, hire, lump sums and recurring charges. It is turned back the day after."
        >
          {offers(accrual) && <RunButton operation={monthEnds.accrue} month={month} label="Accrue" />}
        </Step>
      </Panel>

      <Panel flush title="3. Check it and lock it">
        <Item
          title="The lock"
          status={<Status tone={isLocked ? 'good' : 'neutral'}>{isLocked ? 'Locked' : 'Open'}</Status>}
          detail={
            <Wrap columnGap="3" rowGap="1">
              <RecordLink underlined to={withFilters(statements.profitAndLoss.report.page, { from, to })}>
                Profit and loss
              </RecordLink>
              <RecordLink underlined to={withFilters(statements.balanceSheet.report.page, { asOf: to })}>
                Balance sheet
              </RecordLink>
              {to >= today && 'It can be locked once it is over.'}
            </Wrap>
          }
        >
          <DialogButton
            label="Lock the month"
            title={`Lock ${formatMonth(month)}?`}
            variant="solid"
            offered={may('period.lock') && !isLocked && to < today}
          >
            {(done) => <LockForm close={close} open={open} onDone={done} />}
          </DialogButton>
        </Item>
      </Panel>
    </Stack>
  );
}

const MONTHS_OFFERED = 24;

/** What is still open in this month? */
export function ClosePage(): ReactElement {
  const [search, setSearch] = useSearchParams();
  const today = useToday();
  const months = Array.from({ length: MONTHS_OFFERED }, (_month, back) =>
    new Date(Date.UTC(Number(today.slice(0, 4)), Number(today.slice(5, 7)) - 1 - back)).toISOString().slice(0, 7),
  );
  const month = plainMonth.safeParse(search.get('month')).data ?? months[1] ?? '';
  const options = [...new Set([...months, month])].map((value) => ({ value, label: formatMonth(value) }));
  return (
    <Page
      title="Close the month"
      actions={
        <Select w="44" label="Month" value={month} options={options} onChange={(next) => setSearch({ month: next })} />
      }
    >
      <Loaded query={useRead(monthEnds.get, { month })}>{(close) => <Checklist close={close} />}</Loaded>
    </Page>
  );
}

import { type Budget, budgetImport, type BudgetRow, budgets, MAX_PAGE_SIZE, pages } from '@fairlead/contracts';
import {
  type Column,
  DataTable,
  Empty,
  ImportButton,
  LinkButton,
  ListBar,
  Loaded,
  Moment,
  Money,
  Muted,
  NameAndCode,
  NewButton,
  numbered,
  Page,
  Panel,
  RecordLink,
  RowsTable,
  useList,
  useRead,
  useRecordId,
  VerbButton,
  WithAside,
  withFilters,
} from '@fairlead/web-kit';
import { Wallet } from 'lucide-react';
import type { ReactElement } from 'react';
import { useNavigate } from 'react-router';
import { paths } from '../../../shared/billing/paths';
import { RecordHistory } from '../../../shared/records/record-history';
import { standingColumns, StandingTotals, useCostsPath } from './standing-pages';

const columns: Column<BudgetRow>[] = [
  { header: 'For', sort: 'name', cell: ({ name }) => name },
  { header: 'Year', sort: 'year', cell: ({ year }) => year },
  { header: 'Revision', from: 'sm', cell: ({ revision }) => (revision === 0 ? <Muted>As first set</Muted> : revision) },
  { header: 'Budget', align: 'end', cell: ({ total }) => <Money amount={total} /> },
];

export function BudgetsPage(): ReactElement {
  const list = useList(budgets.list);
  const add = (
    <NewButton needs="budget.write" to={pages.budget('new')}>
      New budget
    </NewButton>
  );
  return (
    <Page
      title="Budgets"
      actions={
        <>
          <LinkButton variant="outline" to={withFilters(budgets.standing.report.page, { by: 'vessel' })}>
            The fleet against budget
          </LinkButton>
          <ImportButton kind={budgetImport} />
          {add}
        </>
      }
    >
      <ListBar list={list} searchLabel="Search vessel or division" />
      <DataTable
        list={list}
        columns={columns}
        rowLink={({ id }) => pages.budget(id)}
        empty={
          <Empty icon={Wallet} title="No budgets yet" action={add}>
            Set what a vessel or a division may spend in a year. Buyers and approvers then see what each order would
            leave.
          </Empty>
        }
      />
    </Page>
  );
}

const revisionColumns: Column<Budget['revisions'][number]>[] = [
  { header: 'Revision', cell: ({ revision }) => (revision === 0 ? 'As first set' : revision) },
  { header: 'By', from: 'sm', cell: ({ by, at }) => <NameAndCode name={by.name} code={<Moment at={at} />} /> },
  { header: 'Why', cell: ({ reason }) => reason },
  { header: 'Budget', align: 'end', cell: ({ total }) => <Money amount={total} /> },
];

function Body({ budget }: { budget: Budget }): ReactElement {
  const scope = budget.assetId ? { assetId: budget.assetId } : { divisionId: budget.divisionId ?? undefined };
  const query = useRead(budgets.standing, { ...scope, year: budget.year, limit: MAX_PAGE_SIZE });
  const costsPath = useCostsPath();
  const byMonth = withFilters(budgets.standing.report.page, { ...scope, year: budget.year, by: 'month' });
  return (
    <>
      <Loaded query={query}>
        {(standing) => (
          <>
            <StandingTotals totals={standing.totals} />
            <Panel
              flush
              title={budget.assetId ? 'By account' : 'By account, with its vessels'}
              action={<RecordLink to={byMonth}>By month</RecordLink>}
            >
              <RowsTable
                label="By account"
                rows={standing.items}
                columns={standingColumns('account')}
                rowLink={({ id }) => costsPath(standing, { ...scope, accountId: id })}
              />
            </Panel>
          </>
        )}
      </Loaded>
      <WithAside aside={<RecordHistory id={budget.id} />}>
        <Panel flush title="Revisions">
          <RowsTable label="Revisions" rows={numbered(budget.revisions).reverse()} columns={revisionColumns} />
        </Panel>
      </WithAside>
    </>
  );
}

/** How does this vessel stand against her budget? */
export function BudgetPage(): ReactElement {
  const query = useRead(budgets.get, { id: useRecordId() });
  const budget = query.currentData;
  const navigate = useNavigate();
  const actions = budget?.actions.includes('edit') && (
    <>
      <VerbButton
        operation={budgets.remove}
        record={budget}
        variant="ghost"
        label="Remove"
        done="Budget removed"
        confirm={{
          title: 'Remove this budget?',
          consequence: 'Orders are no longer set against it. Its costs stay as they are.',
        }}
        onDone={() => navigate(paths.budgets, { replace: true })}
      />
      <LinkButton to={`${pages.budget(budget.id)}/edit`}>Revise</LinkButton>
    </>
  );
  return (
    <Page
      title={budget ? `${budget.name} ${budget.year}` : 'Budget'}
      back={{ to: paths.budgets, label: 'Budgets' }}
      actions={actions}
    >
      <Loaded query={query}>{(loaded) => <Body budget={loaded} />}</Loaded>
    </Page>
  );
}

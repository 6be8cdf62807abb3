import { ageingBands, type AgeingRow, currencies, financialReports, pages } from '@fairlead/contracts';
import {
  type Column,
  DataTable,
  DayFilter,
  Empty,
  ListBar,
  Money,
  Muted,
  Page,
  Panel,
  SelectFilter,
  useList,
  useMay,
  useProfile,
  useRead,
} from '@fairlead/web-kit';
import { CircleCheck } from 'lucide-react';
import type { ReactElement } from 'react';
import { paths, withFilters } from '../paths';
import { AgeingBands, BANDS } from './ageing-bands';

interface AgeingProps {
  title: string;
  party: string;
  operation: typeof financialReports.receivableAgeing;
  rowsBehind: (row: AgeingRow, asOf?: string) => string;
}

function AgeingPage({ title, party, operation, rowsBehind }: AgeingProps): ReactElement {
  const list = useList(operation);
  const { baseCurrency } = useProfile().company;
  const foreign =
    useRead(currencies.list, useMay()('rate.read') ? {} : undefined).data?.items.map(({ code }) => code) ?? [];
  const { currency = baseCurrency, totals } = list.query.data ?? {};

  const columns: Column<AgeingRow>[] = [
    { header: party, sort: 'name', cell: ({ name }) => name },
    ...BANDS.map((band): Column<AgeingRow> => ({
      header: ageingBands[band],
      align: 'end',
      sort: band === 'balance' || band === 'over90' ? band : undefined,
      from: band === 'balance' ? undefined : 'lg',
      cell: (row) => (Number(row[band]) === 0 ? <Muted>–</Muted> : <Money amount={row[band]} currency={currency} />),
    })),
  ];

  return (
    <Page
      title={title}
      summary={`By days overdue, in ${currency}${list.filters.currency ? ' alone' : ' at the rates booked'}.`}
    >
      {totals && (
        <Panel>
          <AgeingBands figures={totals} currency={currency} />
        </Panel>
      )}
      <ListBar list={list} searchLabel={`Search ${party.toLowerCase()}`}>
        <DayFilter list={list} name="asOf" label="As of" />
        {foreign.length > 0 && (
          <SelectFilter
            list={list}
            name="currency"
            noun="currency"
            options={[baseCurrency, ...foreign].map((code) => ({ value: code, label: code }))}
          />
        )}
      </ListBar>
      <DataTable
        list={list}
        columns={columns}
        rowLink={(row) => rowsBehind(row, list.filters.asOf)}
        empty={<Empty icon={CircleCheck} title="Nothing is owed" />}
      />
    </Page>
  );
}

/** Who owes us, and for how long? */
export function ReceivablesPage(): ReactElement {
  return (
    <AgeingPage
      title="Receivables"
      party="Customer"
      operation={financialReports.receivableAgeing}
      rowsBehind={({ id }, to) => withFilters(`${pages.customer(id)}/statement`, { to })}
    />
  );
}

/** Whom do we owe, and for how long? */
export function PayablesPage(): ReactElement {
  return (
    <AgeingPage
      title="Payables"
      party="Vendor"
      operation={financialReports.payableAgeing}
      rowsBehind={({ id }, to) => withFilters(paths.bills, { vendorId: id, to })}
    />
  );
}

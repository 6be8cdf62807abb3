import { ageingBands, type AgeingRow, currencies, financialReports, pages } from '@fairlead/contracts';
import {
  type Column,
  DataTable,
  Empty,
  formatMoney,
  Money,
  Muted,
  NameAndCode,
  Panel,
  SearchBox,
  SelectFilter,
  useList,
  useMay,
  useProfile,
  useRead,
  withFilters,
} from '@fairlead/web-kit';
import { CircleCheck } from 'lucide-react';
import type { ReactElement } from 'react';
import { paths } from '../../../shared/billing/paths';
import { ReportPage } from '../../../shared/reports/report-page';
import { AgeingBands, BANDS } from './ageing-bands';

interface AgeingProps {
  party: string;
  operation: typeof financialReports.receivableAgeing;
  rowsBehind: (row: AgeingRow, asOf?: string, currency?: string) => string;
}

function AgeingPage({ party, operation, rowsBehind }: AgeingProps): ReactElement {
  const list = useList(operation);
  const { baseCurrency } = useProfile().company;
  const foreign =
    useRead(currencies.list, useMay()('rate.read') ? {} : undefined).data?.items.map(({ code }) => code) ?? [];
  const { currency = baseCurrency, totals, dates } = list.query.data ?? {};

  const columns: Column<AgeingRow>[] = [
    {
      header: party,
      sort: 'name',
      cell: ({ name, held }) => (
        <NameAndCode name={name} code={Number(held) > 0 ? `${formatMoney(held, currency)} held` : null} />
      ),
    },
    ...BANDS.map((band): Column<AgeingRow> => ({
      header: ageingBands[band],
      align: 'end',
      sort: band === 'balance' || band === 'over90' ? band : undefined,
      from: band === 'balance' ? undefined : 'lg',
      cell: (row) => (Number(row[band]) === 0 ? <Muted>–</Muted> : <Money amount={row[band]} currency={currency} />),
    })),
  ];

  return (
    <ReportPage
      report={list}
      method={`By days overdue, in ${currency}${list.filters.currency ? ' alone' : ' at the rates booked'}.`}
      filters={
        <>
          {foreign.length > 0 && (
            <SelectFilter
              list={list}
              name="currency"
              noun="currency"
              options={[baseCurrency, ...foreign].map((code) => ({ value: code, label: code }))}
            />
          )}
          <SearchBox list={list} label={`Search ${party.toLowerCase()}`} />
        </>
      }
    >
      {totals && (
        <Panel>
          <AgeingBands figures={totals} currency={currency} />
        </Panel>
      )}
      <DataTable
        list={list}
        columns={columns}
        rowLink={(row) => rowsBehind(row, dates?.asOf, list.filters.currency)}
        empty={<Empty icon={CircleCheck} title="Nothing is owed" />}
      />
    </ReportPage>
  );
}

export function ReceivablesPage(): ReactElement {
  return (
    <AgeingPage
      party="Customer"
      operation={financialReports.receivableAgeing}
      rowsBehind={({ id }, to) => withFilters(`${pages.customer(id)}/statement`, { to })}
    />
  );
}

export function PayablesPage(): ReactElement {
  return (
    <AgeingPage
      party="Vendor"
      operation={financialReports.payableAgeing}
      rowsBehind={({ id }, asOf, currency) => withFilters(paths.owed, { partyId: id, asOf, currency })}
    />
  );
}

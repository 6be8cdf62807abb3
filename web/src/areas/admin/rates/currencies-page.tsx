import { currencies, type ExchangeRate, exchangeRateImport, exchangeRates } from '@fairlead/contracts';
import {
  type Column,
  DataTable,
  Day,
  Empty,
  Facts,
  factsOf,
  ImportButton,
  ListBar,
  Loaded,
  NewButton,
  Page,
  SideSheet,
  useList,
  useOpenRow,
  useProfile,
  useRead,
} from '@fairlead/web-kit';
import { ArrowLeftRight } from 'lucide-react';
import type { ReactElement } from 'react';
import { RecordHistory } from '../../../shared/records/record-history';
import { CurrenciesPanel, Rate } from './currencies-panel';
import { RateForm } from './rate-form';

const columns: Column<ExchangeRate>[] = [
  { header: 'From', sort: 'date', cell: ({ date }) => <Day date={date} /> },
  { header: 'Currency', sort: 'currency', cell: ({ currency }) => currency },
  { header: 'Rate', align: 'end', cell: (rate) => <Rate {...rate} /> },
];

/** What is each currency worth today, and which has no rate? */
export function CurrenciesPage(): ReactElement {
  const { baseCurrency } = useProfile().company;
  const listed = useRead(currencies.list, {});
  const list = useList(exchangeRates.list);
  const open = useOpenRow();
  const opened = useRead(exchangeRates.get, open.id ? { id: open.id } : undefined);

  const codes = listed.data?.items.map(({ code }) => code) ?? [];
  const views = [
    { label: 'All rates', filters: {} },
    ...codes.map((currency) => ({ label: currency, filters: { currency } })),
  ];

  return (
    <Page
      title="Currencies"
      summary={`The books are kept in ${baseCurrency}. A rate holds from its date until the next one.`}
      actions={
        <>
          <ImportButton kind={exchangeRateImport} />
          {codes.length > 0 && (
            <NewButton needs="rate.write" to={open.linkToNew}>
              New rate
            </NewButton>
          )}
        </>
      }
    >
      <CurrenciesPanel listed={listed} />
      <ListBar list={list} views={views} searchLabel="Search currency" />
      <DataTable
        list={list}
        columns={columns}
        rowLink={open.linkTo}
        empty={
          <Empty icon={ArrowLeftRight} title="No exchange rates yet">
            Add a currency, then its rate. A missing rate is an error, and is never taken as 1.
          </Empty>
        }
      />
      {open.isNew && listed.data && (
        <SideSheet title="New rate" onClose={open.close}>
          <RateForm codes={codes} currency={list.filters.currency} onDone={open.close} />
        </SideSheet>
      )}
      {open.id && (
        <SideSheet key={open.id} title={`${opened.currentData?.currency ?? 'Exchange'} rate`} onClose={open.close}>
          <Loaded query={opened}>
            {(rate) =>
              rate.actions.includes('edit') ? (
                <RateForm codes={codes} rate={rate} onDone={open.close} />
              ) : (
                <Facts facts={factsOf(rate, columns)} />
              )
            }
          </Loaded>
          {opened.currentData && <RecordHistory id={open.id} />}
        </SideSheet>
      )}
    </Page>
  );
}

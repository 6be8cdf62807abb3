import { pages, type Tariff, tariffImport, tariffs } from '@fairlead/contracts';
import {
  type Column,
  DataTable,
  Day,
  Empty,
  ImportButton,
  ListBar,
  Money,
  NewButton,
  NoWrap,
  Page,
  useList,
} from '@fairlead/web-kit';
import { ReceiptText } from 'lucide-react';
import type { ReactElement } from 'react';
import { ActiveStatus, activeViews } from '../../../shared/masters/master-register';

const columns: Column<Tariff>[] = [
  { header: 'Code', sort: 'code', cell: ({ code }) => <NoWrap>{code}</NoWrap> },
  { header: 'Name', sort: 'name', cell: ({ name }) => name },
  { header: 'Port or zone', from: 'md', cell: ({ area }) => area },
  { header: 'Latest prices', from: 'lg', cell: ({ validFrom }) => validFrom && <Day date={validFrom} /> },
  {
    header: 'From',
    align: 'end',
    cell: ({ bands, currency }) => <Money amount={bands[0]?.first ?? ''} currency={currency} />,
  },
  { header: 'Status', from: 'sm', cell: ({ active }) => <ActiveStatus active={active} /> },
];

/** What do we charge, and where? */
export function TariffsPage(): ReactElement {
  const list = useList(tariffs.list);
  const add = (
    <NewButton needs="tariff.write" to={pages.tariff('new')}>
      New tariff
    </NewButton>
  );

  return (
    <Page
      title="Tariffs"
      actions={
        <>
          <ImportButton kind={tariffImport} />
          {add}
        </>
      }
    >
      <ListBar list={list} views={activeViews} searchLabel="Search code, name or port" />
      <DataTable
        list={list}
        columns={columns}
        rowLink={({ id }) => pages.tariff(id)}
        empty={
          <Empty icon={ReceiptText} title="No tariffs yet" action={add}>
            A tariff prices harbour jobs by the ship's size and the time that they take.
          </Empty>
        }
      />
    </Page>
  );
}

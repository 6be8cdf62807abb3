import { inWords, pages, priceListImport, type PriceListRow, priceLists } from '@fairlead/contracts';
import {
  type Column,
  DataTable,
  Day,
  Empty,
  ImportButton,
  ListBar,
  NewButton,
  Page,
  Status,
  type Tone,
  useList,
  useMay,
  type View,
} from '@fairlead/web-kit';
import { Tags } from 'lucide-react';
import type { ReactElement } from 'react';

export const PRICE_LISTS_PATH = '/dashboard/purchasing/price-lists';

const TONES: Record<PriceListRow['status'], Tone> = { upcoming: 'waiting', 'in-force': 'good', expired: 'neutral' };

export function PriceListStatus({ status }: PriceListRow): ReactElement {
  return <Status tone={TONES[status]}>{inWords(status)}</Status>;
}

export const priceListColumns: Column<PriceListRow>[] = [
  { header: 'Price list', sort: 'name', cell: ({ name }) => name },
  { header: 'Vendor', from: 'sm', cell: ({ vendorName }) => vendorName },
  { header: 'From', sort: 'validFrom', from: 'md', cell: ({ validFrom }) => <Day date={validFrom} /> },
  { header: 'To', from: 'md', cell: ({ validTo }) => validTo && <Day date={validTo} /> },
  { header: 'Status', cell: (list) => <PriceListStatus {...list} /> },
];

const views: View[] = [
  { label: 'All', filters: {} },
  { label: 'In force', filters: { inForce: 'true' } },
];

/** What is agreed, with whom, and until when? */
export function PriceListsPage(): ReactElement {
  const list = useList(priceLists.list);
  const mayWrite = useMay()('purchase-order.write');
  return (
    <Page
      title="Price lists"
      actions={
        <>
          {mayWrite && <ImportButton kind={priceListImport} />}
          <NewButton needs="purchase-order.write" to={pages.priceList('new')}>
            New price list
          </NewButton>
        </>
      }
    >
      <ListBar list={list} views={views} searchLabel="Search name or vendor" />
      <DataTable
        list={list}
        columns={priceListColumns}
        rowLink={({ id }) => pages.priceList(id)}
        empty={
          <Empty icon={Tags} title="No price lists yet">
            While a list is in force, its prices fill the orders to its vendor.
          </Empty>
        }
      />
    </Page>
  );
}

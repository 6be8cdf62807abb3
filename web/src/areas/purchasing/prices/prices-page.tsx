import { purchasePrices } from '@fairlead/contracts';
import { DataTable, Empty, ListBar, Page, useList } from '@fairlead/web-kit';
import { Tags } from 'lucide-react';
import type { ReactElement } from 'react';
import { MasterFilter } from '../../../shared/masters/master-filter';
import { itemKind } from '../../../shared/masters/master-kinds';
import { orderPageOf } from '../../../shared/purchasing/order-lines';
import { priceColumn } from '../../../shared/purchasing/price-history';
import { vendorKind } from '../../../shared/purchasing/vendor-kind';

/** What have we paid for this, and to whom? */
export function PricesPage(): ReactElement {
  const list = useList(purchasePrices.list);
  return (
    <Page title="Price history">
      <ListBar list={list} searchLabel="Search items">
        <MasterFilter list={list} kind={itemKind} />
        <MasterFilter list={list} kind={vendorKind} />
      </ListBar>
      <DataTable
        list={list}
        columns={Object.values(priceColumn)}
        rowLink={orderPageOf}
        empty={
          <Empty icon={Tags} title="No prices yet">
            Each item on an approved order adds its price here.
          </Empty>
        }
      />
    </Page>
  );
}

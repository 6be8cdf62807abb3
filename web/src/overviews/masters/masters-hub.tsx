import {
  customers,
  type Item,
  items,
  pages,
  sites,
  units,
  vendors,
  type Warehouse,
  warehouses,
} from '@fairlead/contracts';
import { type Column, CountFigure, HubFigures, ListPreview, NameAndCode, Page, useMay } from '@fairlead/web-kit';
import type { ReactElement } from 'react';

const inUse = { active: true };

const nameColumn: Column<Item | Warehouse> = {
  header: 'Name',
  cell: ({ name, code }) => <NameAndCode name={name} code={code} />,
};

/** Which records are missing something that buying or costing depends on? */
export function MastersHub(): ReactElement {
  const may = useMay();
  return (
    <Page title="Masters" summary="The records in use that orders and stock point at.">
      <HubFigures>
        {may('vendor.read') && (
          <CountFigure
            label="Vendors"
            hint="Whom you buy from"
            to="/dashboard/vendors"
            list={vendors.list}
            filters={inUse}
          />
        )}
        {may('customer.read') && (
          <CountFigure
            label="Customers"
            hint="Whom you work for"
            to="/dashboard/customers"
            list={customers.list}
            filters={inUse}
          />
        )}
        <CountFigure
          label="Items"
          hint="What you buy and keep"
          to="/dashboard/items"
          list={items.list}
          filters={inUse}
        />
        <CountFigure label="Units" hint="How items are counted" to="/dashboard/uom" list={units.list} filters={inUse} />
        <CountFigure
          label="Warehouses"
          hint="Where stock is kept"
          to="/dashboard/warehouses"
          list={warehouses.list}
          filters={inUse}
        />
        {may('asset.read') && (
          <CountFigure
            label="Sites"
            hint="Where assets stand ashore"
            to="/dashboard/sites"
            list={sites.list}
            filters={inUse}
          />
        )}
      </HubFigures>
      <ListPreview
        title="Items with a minimum and no vendor"
        list={items.list}
        filters={{ lacking: 'preferred-vendor' }}
        all="/dashboard/items"
        columns={[nameColumn, { header: 'Category', from: 'sm', cell: ({ category }) => category }]}
        rowLink={({ id }) => pages.item(id)}
        none="Every item that has a minimum has a preferred vendor to reorder it from."
      />
      <ListPreview
        title="Warehouses with no site or vessel"
        list={warehouses.list}
        filters={{ ...inUse, located: false }}
        all="/dashboard/warehouses"
        columns={[nameColumn, { header: 'Division', from: 'sm', cell: ({ divisionName }) => divisionName ?? 'Shared' }]}
        rowLink={({ id }) => pages.warehouse(id)}
        none="Every warehouse is at a site or aboard a vessel."
      />
    </Page>
  );
}

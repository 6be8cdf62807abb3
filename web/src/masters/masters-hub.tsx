import { items, units, vendors, warehouses } from '@fairlead/contracts';
import { CountFigure, HubFigures, Page, useMay } from '@fairlead/web-kit';
import type { ReactElement } from 'react';

const inUse = { active: true };

export function MastersHub(): ReactElement {
  const may = useMay();
  return (
    <Page title="Masters" summary="The records in use that orders and stock point at.">
      <HubFigures>
        {may('vendor.read') && (
          <CountFigure
            label="Vendors"
            hint="Whom you buy from"
            to="/dashboard/vendors?active=true"
            list={vendors.list}
            filters={inUse}
          />
        )}
        <CountFigure
          label="Items"
          hint="What you buy and keep"
          to="/dashboard/items?active=true"
          list={items.list}
          filters={inUse}
        />
        <CountFigure
          label="Units"
          hint="How items are counted"
          to="/dashboard/uom?active=true"
          list={units.list}
          filters={inUse}
        />
        <CountFigure
          label="Warehouses"
          hint="Where stock is kept"
          to="/dashboard/warehouses?active=true"
          list={warehouses.list}
          filters={inUse}
        />
      </HubFigures>
    </Page>
  );
}

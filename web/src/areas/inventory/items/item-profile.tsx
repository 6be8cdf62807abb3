import { type Item, itemReferences, items, lots, pages, reservations, stock } from '@fairlead/contracts';
import {
  Facts,
  FileButton,
  formatDayCount,
  formatQuantity,
  LinkButton,
  ListPreview,
  Loaded,
  Page,
  Panel,
  Quantity,
  RecordLink,
  SheetButton,
  useMay,
  useRead,
  WithAside,
} from '@fairlead/web-kit';
import type { ReactElement } from 'react';
import { MOVEMENTS_PATH, movementsOf, STOCK_PATH, stockColumns } from '../../../shared/inventory/stock-columns';
import { kindWords, trackingWords } from '../../../shared/masters/item-fields';
import { MasterForm } from '../../../shared/masters/master-form';
import { itemKind } from '../../../shared/masters/master-kinds';
import { ActiveStatus } from '../../../shared/masters/master-register';
import { PriceHistory } from '../../../shared/purchasing/price-history';
import { RecordHistory } from '../../../shared/records/record-history';
import { ItemLevels } from '../levels/level-parts';
import { lotColumns, LOTS_PATH } from '../lots/lot-columns';
import { cardColumns } from '../movements/movement-columns';
import { holderOf, reservationColumns } from '../reservations/reservation-columns';
import { FittedPanel, ReferencesPanel, SupersededNote } from './item-references';

/** What is it, where is it, and how has it moved? */
export function ItemProfile({ id }: { id: string }): ReactElement {
  const query = useRead(items.get, { id });
  const item = query.currentData;
  const may = useMay();
  const isStocked = may('stock.read') && item?.kind === 'stock';

  return (
    <Page
      title={item?.name ?? 'Item'}
      summary={item?.code}
      status={item && <ActiveStatus active={item.active} />}
      back={{ to: '/dashboard/items', label: 'Items' }}
      actions={
        <>
          <FileButton operation={itemReferences.label} input={{ id }} fileName={`Label ${item?.code ?? ''}.pdf`}>
            Label
          </FileButton>
          {isStocked && (
            <LinkButton variant="outline" to={`${MOVEMENTS_PATH}?itemId=${id}`}>
              Stock card
            </LinkButton>
          )}
          {item?.actions.includes('edit') && (
            <SheetButton label="Edit" title={item.name} variant="solid">
              {(close) => <MasterForm kind={itemKind} row={item} onDone={close} />}
            </SheetButton>
          )}
        </>
      }
    >
      <SupersededNote id={id} />
      <Loaded query={query}>
        {(loaded) => (
          <WithAside aside={isStocked && <ItemLevels item={loaded} />} last={<RecordHistory id={id} />}>
            <Panel>
              <ItemFacts item={loaded} />
            </Panel>
            {isStocked && <ItemStock item={loaded} />}
            {loaded.kind === 'stock' && may('asset.read') && <FittedPanel id={id} />}
            <ReferencesPanel id={id} />
            {may('purchase-order.read') && <PriceHistory itemId={id} />}
          </WithAside>
        )}
      </Loaded>
    </Page>
  );
}

function ItemFacts({ item }: { item: Item }): ReactElement {
  const { category, unitCode, preferredVendorId, reorderLevel, receiptTolerance } = item;
  const conversions = item.units
    .slice(1)
    .map((unit) => `${unit.unitCode} = ${formatQuantity(unit.factor)} ${unitCode}`);
  return (
    <Facts
      facts={{
        Kind: kindWords[item.kind],
        Category: category && (
          <RecordLink to={`/dashboard/items?category=${encodeURIComponent(category)}`}>{category}</RecordLink>
        ),
        Unit: <RecordLink to={pages.unit(item.unitId)}>{unitCode}</RecordLink>,
        'Also comes in': conversions.join('\n'),
        "Maker's part number": item.makerPartNumber,
        Barcode: item.barcode,
        'Lead time': item.leadDays !== null && formatDayCount(item.leadDays),
        'Preferred vendor': preferredVendorId && (
          <RecordLink to={pages.vendor(preferredVendorId)}>{item.preferredVendorName}</RecordLink>
        ),
        Tracking: item.tracking !== 'none' && trackingWords[item.tracking],
        'Reorder level': reorderLevel && <Quantity value={reorderLevel} unit={unitCode} />,
        'Over-receipt tolerance': receiptTolerance && `${formatQuantity(receiptTolerance)}%`,
      }}
    />
  );
}

function ItemStock({ item: { id: itemId, tracking } }: { item: Item }): ReactElement {
  const isHeld = (useRead(reservations.list, { itemId, limit: 1 }).data?.total ?? 0) > 0;
  return (
    <>
      <ListPreview
        title="Stock"
        list={stock.balances}
        filters={{ itemId, sort: 'warehouse' }}
        all={STOCK_PATH}
        columns={[{ header: 'Warehouse', cell: ({ warehouseName }) => warehouseName }, ...stockColumns.slice(2)]}
        rowLink={movementsOf}
        none="It has not been in stock yet."
      />
      {tracking !== 'none' && (
        <ListPreview
          title={tracking === 'lot' ? 'Lots' : 'Serial numbers'}
          list={lots.list}
          filters={{ itemId }}
          all={LOTS_PATH}
          columns={lotColumns.filter(({ header }) => header !== 'Item')}
          rowLink={({ id }) => pages.lot(id)}
          none="There are none in stock."
        />
      )}
      {isHeld && (
        <ListPreview
          title="Reserved"
          list={reservations.list}
          filters={{ itemId }}
          all={pages.reservations}
          columns={[{ header: 'Held for', cell: holderOf }, ...reservationColumns.slice(2)]}
          none="Nothing is held."
        />
      )}
      <ListPreview
        title="Stock card"
        list={stock.movements}
        filters={{ itemId }}
        all={MOVEMENTS_PATH}
        columns={cardColumns}
        none="It has not moved yet."
      />
    </>
  );
}

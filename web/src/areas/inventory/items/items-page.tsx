import { type Item, itemImport, packSizeImport, pages } from '@fairlead/contracts';
import { type Column, ImportButton, Muted, Quantity, RecordLink, useOpenRow, type View } from '@fairlead/web-kit';
import { Package } from 'lucide-react';
import type { ReactElement } from 'react';
import { CategoryFilter } from '../../../shared/masters/category-filter';
import { itemKind } from '../../../shared/masters/master-kinds';
import { activeViews, MasterRegister } from '../../../shared/masters/master-register';
import { ItemProfile } from './item-profile';

const views: View[] = [
  ...activeViews,
  { label: 'Services', filters: { kind: 'service' } },
  { label: 'No vendor', filters: { lacking: 'preferred-vendor' } },
];

const columns: Column<Item>[] = [
  { header: 'Category', from: 'md', cell: ({ category }) => category },
  { header: 'Part number', from: 'xl', cell: ({ makerPartNumber }) => makerPartNumber },
  {
    header: 'Unit',
    cell: ({ unitId, unitCode }) => (
      <RecordLink quiet to={pages.unit(unitId)}>
        {unitCode}
      </RecordLink>
    ),
  },
  {
    header: 'Preferred vendor',
    from: 'lg',
    cell: ({ preferredVendorId, preferredVendorName }) =>
      preferredVendorId && (
        <RecordLink quiet to={pages.vendor(preferredVendorId)}>
          {preferredVendorName}
        </RecordLink>
      ),
  },
  {
    header: 'Reorder level',
    align: 'end',
    from: 'md',
    cell: ({ kind, reorderLevel, unitCode }) =>
      kind === 'service' ? <Muted>Service</Muted> : reorderLevel && <Quantity value={reorderLevel} unit={unitCode} />,
  },
];

/** A new item is added in a drawer. One that exists has a page of its own. */
export function ItemsPage(): ReactElement {
  const { id } = useOpenRow();
  if (id) return <ItemProfile key={id} id={id} />;
  return (
    <MasterRegister
      kind={itemKind}
      title="Items"
      icon={Package}
      introduction="The parts, stores and services that you buy. To import them, add their units first."
      columns={columns}
      views={views}
      searchLabel="Search code, name or part number"
      filters={(list) => <CategoryFilter list={list} />}
      importKind={itemImport}
      moreActions={<ImportButton kind={packSizeImport} label="Pack sizes" />}
    />
  );
}

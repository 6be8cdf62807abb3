import { type Item, itemImport, packSizeImport, pages, vendorNumberImport } from '@fairlead/contracts';
import {
  CameraButton,
  type Column,
  ImportButton,
  Muted,
  notifyOfFailure,
  notifyOfProblem,
  Quantity,
  RecordLink,
  useOpenRow,
  type View,
} from '@fairlead/web-kit';
import { Package } from 'lucide-react';
import type { ReactElement } from 'react';
import { useNavigate } from 'react-router';
import { itemLabelled } from '../../../shared/inventory/item-lines';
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

function ScanForItem(): ReactElement {
  const navigate = useNavigate();
  async function open(code: string): Promise<void> {
    const item = await itemLabelled(code);
    if (item) await navigate(pages.item(item.id));
    else notifyOfFailure('Nothing was found', `No item has the barcode ${code}.`);
  }
  return <CameraButton onScan={(code) => void open(code).catch(notifyOfProblem)} />;
}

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
      filters={(list) => (
        <>
          <CategoryFilter list={list} />
          <ScanForItem />
        </>
      )}
      importKind={itemImport}
      moreActions={
        <>
          <ImportButton kind={packSizeImport} label="Pack sizes" />
          <ImportButton kind={vendorNumberImport} label="Vendors' numbers" />
        </>
      }
    />
  );
}

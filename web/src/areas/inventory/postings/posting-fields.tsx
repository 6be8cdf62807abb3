import { stock, warehouses } from '@fairlead/contracts';
import { plain, sum } from '@fairlead/money';
import { type Choice, type LineColumn, LineFact, Quantity, useMay, useProfile, useRead } from '@fairlead/web-kit';
import type { ReactElement, ReactNode } from 'react';
import { useWatch } from 'react-hook-form';
import { AssetField } from '../../../shared/assets/pickers';
import { useItemOn } from '../../../shared/inventory/item-lines';
import { MasterField } from '../../../shared/masters/master-field';
import { divisionKind, warehouseKind } from '../../../shared/masters/master-kinds';

function Free({ line, from }: { line: string; from: string }): ReactElement {
  const warehouse = useWatch({ name: from }) as Choice | null;
  const item = useItemOn(line);
  const place = warehouse && item ? { warehouseId: warehouse.id, itemId: item.id } : undefined;
  const totals = useRead(stock.balances, place).currentData?.totals;
  return (
    <LineFact label="Free">
      {item && totals && <Quantity value={plain(sum([totals.onHand, `-${totals.reserved}`]))} unit={item.unitCode} />}
    </LineFact>
  );
}

/** What is on hand and not reserved, in the warehouse that the form's field `from` names. */
export function freeColumn(from = 'warehouseId'): LineColumn {
  return { header: 'Free', width: '6rem', align: 'end', cell: (line) => <Free line={line} from={from} /> };
}

/** For taking stock out, which a deactivated warehouse allows too. */
export const sourceField = <MasterField kind={warehouseKind} name="warehouseId" label="Warehouse" existingOnly />;

/** The asset that an issue is for. Left empty, it is the one that the warehouse is aboard. */
export function IssuedFor(): ReactNode {
  const warehouse = useWatch({ name: 'warehouseId' }) as Choice | null;
  const aboard = useRead(warehouses.get, warehouse ? { id: warehouse.id } : undefined).currentData?.assetName;
  return useMay()('asset.read') && <AssetField name="assetId" label="For asset" placeholder={aboard ?? 'None'} />;
}

export function DivisionField(): ReactNode {
  const isLimited = useProfile().divisionIds.length > 0;
  return (
    isLimited && <MasterField kind={divisionKind} name="divisionId" label="Division" placeholder="The warehouse's" />
  );
}

import { inWords, referenceUnits, type Unit, unitImport } from '@fairlead/contracts';
import { type Column, Quantity } from '@fairlead/web-kit';
import { Ruler } from 'lucide-react';
import type { ReactElement } from 'react';
import { unitKind } from '../../../shared/masters/master-kinds';
import { MasterRegister } from '../../../shared/masters/master-register';
import { decimalsInWords } from '../../../shared/masters/unit-fields';

const columns: Column<Unit>[] = [
  { header: 'Quantities', from: 'md', cell: ({ decimals }) => decimalsInWords(decimals) },
  { header: 'Dimension', from: 'md', cell: ({ dimension }) => dimension && inWords(dimension) },
  {
    header: 'Size',
    align: 'end',
    cell: ({ dimension, size }) =>
      dimension &&
      size && <Quantity value={size} unit={referenceUnits[dimension].slice(0, size === '1' ? -1 : undefined)} />,
  },
];

export function UnitsPage(): ReactElement {
  return (
    <MasterRegister
      kind={unitKind}
      title="Units of measure"
      icon={Ruler}
      introduction="Each item is counted in one unit, such as EA for each or L for litre."
      columns={columns}
      importKind={unitImport}
    />
  );
}

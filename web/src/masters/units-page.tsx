import { unitImport } from '@fairlead/contracts';
import { Ruler } from 'lucide-react';
import type { ReactElement } from 'react';
import { unitKind } from './master-kinds';
import { MasterRegister } from './master-register';

export function UnitsPage(): ReactElement {
  return (
    <MasterRegister
      kind={unitKind}
      title="Units of measure"
      icon={Ruler}
      introduction="Each item is counted in one unit, such as EA for each or L for litre."
      importKind={unitImport}
    />
  );
}

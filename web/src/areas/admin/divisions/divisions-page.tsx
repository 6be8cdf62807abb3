import { divisionImport } from '@fairlead/contracts';
import { Network } from 'lucide-react';
import type { ReactElement } from 'react';
import { divisionKind } from '../../../shared/masters/master-kinds';
import { MasterRegister } from '../../../shared/masters/master-register';

export function DivisionsPage(): ReactElement {
  return (
    <MasterRegister
      kind={divisionKind}
      importKind={divisionImport}
      title="Divisions"
      icon={Network}
      introduction="Divisions keep parts of the company apart: each can have its own warehouses, approval rules and users. A small company needs none."
    />
  );
}

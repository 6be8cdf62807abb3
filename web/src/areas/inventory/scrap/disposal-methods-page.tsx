import { type DisposalMethod, disposalMethodImport, disposalMethods } from '@fairlead/contracts';
import { type Column, Muted, TickField } from '@fairlead/web-kit';
import { Recycle } from 'lucide-react';
import type { ReactElement } from 'react';
import type { MasterKind } from '../../../shared/masters/master-form';
import { MasterRegister } from '../../../shared/masters/master-register';

export const disposalMethodKind: MasterKind<DisposalMethod> = {
  noun: 'method',
  operations: disposalMethods,
  write: 'disposal-method.write',
  valuesOf: (method) => ({ needsCertificate: method?.needsCertificate ?? false }),
  fields: (
    <TickField
      name="needsCertificate"
      label="Needs a certificate"
      hint="A disposal by this method can't be recorded without its number."
    />
  ),
};

const columns: Column<DisposalMethod>[] = [
  { header: 'Certificate', cell: ({ needsCertificate }) => (needsCertificate ? 'Required' : <Muted>Optional</Muted>) },
];

export function DisposalMethodsPage(): ReactElement {
  return (
    <MasterRegister
      kind={disposalMethodKind}
      title="Disposal methods"
      icon={Recycle}
      introduction="The ways in which scrap leaves the company: sold as metal, recycled, or handed to a waste contractor."
      columns={columns}
      importKind={disposalMethodImport}
    />
  );
}

import { type DrillKind, drillKindImport, drillKinds } from '@fairlead/contracts';
import { DecimalField, textsOf, TickField } from '@fairlead/web-kit';
import { Siren } from 'lucide-react';
import type { ReactElement } from 'react';
import type { MasterKind } from '../../../../shared/masters/master-form';
import { MasterRegister } from '../../../../shared/masters/master-register';
import { safetyLists } from '../../../../shared/safety/safety-parts';

const drillKind: MasterKind<DrillKind> = {
  noun: 'kind',
  operations: drillKinds,
  write: 'marine-rule.write',
  valuesOf: (kind) => ({
    ...textsOf(kind, ['everyMonths', 'joiningDays']),
    afterCrewChange: kind?.afterCrewChange ?? false,
  }),
  fields: (
    <>
      <DecimalField
        name="everyMonths"
        label="Every, in months"
        hint="Empty for what each person does once on joining."
      />
      <DecimalField
        name="joiningDays"
        label="Days after joining"
        placeholder="0"
        hint="For someone who joins with none in date."
      />
      <TickField
        name="afterCrewChange"
        label="Due within 24 hours of sailing"
        hint="When over a quarter of the crew weren't at last month's."
      />
    </>
  ),
};

function intervalOf({ everyMonths }: DrillKind): string {
  if (everyMonths === null) return 'On joining';
  return everyMonths === 1 ? 'Monthly' : `Every ${everyMonths} months`;
}

export function DrillKindsPage(): ReactElement {
  return (
    <MasterRegister
      shipped
      back={{ to: safetyLists.drills, label: 'Drills' }}
      kind={drillKind}
      importKind={drillKindImport}
      title="Kinds of drill"
      icon={Siren}
      introduction="Each is due for every vessel, and for each of her crew."
      columns={[{ header: 'Due', from: 'sm', cell: intervalOf }]}
    />
  );
}

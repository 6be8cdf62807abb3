import {
  certificateTypes,
  crew,
  type CrewMember,
  type Master,
  pages,
  ranks,
  shipCertificateTypes,
  vessels,
} from '@fairlead/contracts';
import {
  type Choice,
  choiceOf,
  type Column,
  type FieldProps,
  type List,
  type ListOperation,
  type Option,
  PickerField,
  PickerFilter,
  type PickerSource,
  RecordLink,
  SelectField,
  useRead,
  useReadAll,
} from '@fairlead/web-kit';
import type { ReactElement } from 'react';

export const VESSELS_PATH = '/dashboard/vessels';
export const CREW_PATH = '/dashboard/crew';

export function crewChoice({ id, name, code, rankName }: CrewMember): Choice {
  return { id, label: name, detail: rankName ? `${rankName}, ${code}` : code };
}

const vesselSource: PickerSource = { list: vessels.list, filters: { active: true }, toChoice: choiceOf };
const crewSource: PickerSource = { list: crew.list, filters: { active: true }, toChoice: crewChoice };

export function VesselField(props: Partial<FieldProps> & { placeholder?: string }): ReactElement {
  return <PickerField name="vesselId" label="Vessel" {...props} source={vesselSource} />;
}

export function CrewField(props: Partial<FieldProps>): ReactElement {
  return <PickerField name="crewId" label="Person" {...props} source={crewSource} />;
}

export function VesselFilter({ list }: { list: List }): ReactElement {
  const id = list.filters.vesselId;
  const chosen = useRead(vessels.get, id ? { id } : undefined).currentData?.name;
  return <PickerFilter list={list} name="vesselId" noun="vessel" source={vesselSource} chosen={chosen} />;
}

export const vesselColumn: Column<{ vesselId: string; vesselName: string }> = {
  header: 'Vessel',
  cell: ({ vesselId, vesselName }) => (
    <RecordLink quiet to={pages.vessel(vesselId)}>
      {vesselName}
    </RecordLink>
  ),
};

/** Each of these is a short list, which is read whole. */
const RULE_LISTS = { rank: ranks.list, crewType: certificateTypes.list, shipType: shipCertificateTypes.list };

export const BY_NAME = { sort: 'name' } as const;

export function useRuleOptions(of: keyof typeof RULE_LISTS): Option[] {
  const rows = (useReadAll<ListOperation>(RULE_LISTS[of], BY_NAME).data?.items ?? []) as Master[];
  return rows.filter(({ active }) => active).map(({ id, name }) => ({ value: id, label: name }));
}

export function RuleField({
  of,
  none = 'Choose',
  ...field
}: FieldProps & { of: keyof typeof RULE_LISTS; none?: string }): ReactElement {
  return <SelectField {...field} options={[{ value: '', label: none }, ...useRuleOptions(of)]} />;
}

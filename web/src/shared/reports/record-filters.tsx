import { Button, Span } from '@chakra-ui/react';
import {
  assets,
  customers,
  divisions,
  items,
  lackingFor,
  type Operation,
  vendors,
  vessels,
  warehouses,
} from '@fairlead/contracts';
import {
  choiceOf,
  type List,
  Muted,
  PickerFilter,
  type PickerSource,
  SelectFilter,
  useProfile,
} from '@fairlead/web-kit';
import { X } from 'lucide-react';
import type { ReactElement, ReactNode } from 'react';
import { useCategoryOptions } from '../masters/category-filter';
import type { ReportList } from './breakdown';

interface ControlProps {
  list: List;
  /** The name of what the filter points at. */
  chosen?: string;
}

export interface RecordPicker {
  filter: string;
  choices: Operation;
  Control: (props: ControlProps) => ReactNode;
}

function picker(
  filter: string,
  noun: string,
  list: PickerSource['list'],
  filters?: PickerSource['filters'],
): RecordPicker {
  const source = { list, filters, toChoice: choiceOf };
  return {
    filter,
    choices: list,
    Control: (props) => <PickerFilter {...props} name={filter} noun={noun} source={source} />,
  };
}

/** A row may stand for what is no item's category, such as freight, and its id is in lower case. */
function CategoryControl({ list, chosen }: ControlProps): ReactNode {
  const options = useCategoryOptions().map(({ label }) => ({ value: label.toLowerCase(), label }));
  const { category } = list.filters;
  if (category && !options.some(({ value }) => value === category)) {
    options.push({ value: category, label: chosen ?? category });
  }
  return options.length > 0 && <SelectFilter list={list} name="category" noun="category" options={options} />;
}

export const pickers = {
  vendor: picker('vendorId', 'vendor', vendors.list),
  customer: picker('customerId', 'customer', customers.list),
  division: picker('divisionId', 'division', divisions.list),
  warehouse: picker('warehouseId', 'warehouse', warehouses.list),
  vessel: picker('vesselAssetId', 'vessel', assets.list, { kind: 'vessel' }),
  crewedVessel: picker('vesselId', 'vessel', vessels.list),
  category: { filter: 'category', choices: items.categories, Control: CategoryControl },
};

interface FilterChipProps {
  label: string;
  name: string;
  onClear: () => void;
}

/** A filter that was set by following a row. Pressing it takes it off. */
export function FilterChip({ label, name, onClear }: FilterChipProps): ReactElement {
  return (
    <Button variant="surface" fontWeight="medium" maxW="full" aria-label={`Clear ${label} ${name}`} onClick={onClear}>
      <Muted>{label}</Muted> <Span truncate>{name}</Span> <X />
    </Button>
  );
}

/** Pickers for the records that the user may list, and a chip for whatever else the report is narrowed to. */
export function RecordFilters({ report, offered }: { report: ReportList; offered: RecordPicker[] }): ReactElement {
  const profile = useProfile();
  const shown = offered.filter(({ choices }) => !lackingFor(choices, profile));
  const narrowedTo = report.query.currentData?.narrowedTo ?? [];
  return (
    <>
      {shown.map(({ filter, Control }) => (
        <Control key={filter} list={report} chosen={narrowedTo.find((each) => each.filter === filter)?.name} />
      ))}
      {narrowedTo
        .filter(({ filter }) => !shown.some((each) => each.filter === filter))
        .map(({ filter, label, name }) => (
          <FilterChip key={filter} label={label} name={name} onClear={() => report.set({ [filter]: undefined })} />
        ))}
    </>
  );
}

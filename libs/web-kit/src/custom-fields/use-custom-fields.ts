import {
  type CustomFieldDefinition,
  customFieldsInUse,
  type CustomFieldType,
  customisedBy,
  customPath,
  type HasCustomValues,
  listsCustomValues,
  type Operation,
} from '@fairlead/contracts';
import { useProfile } from '../api/profile';
import type { Option } from '../forms/options';
import type { Column } from '../lists/rows-table';
import { customOptions, showCustomValue } from './custom-value';

export interface CustomListFilter {
  /** The list's parameter, such as `custom.rating`. A number or a date also has `<name>.from` and `<name>.to`. */
  name: string;
  label: string;
  type: CustomFieldType;
  /** For a choice, or a yes or no. */
  options?: Option[];
}

export interface ListCustomFields {
  fields: CustomFieldDefinition[];
  /** Each has its filter's name, which stays when the label changes. */
  columns: (Column<object> & { name: string })[];
  filters: CustomListFilter[];
}

/** The custom fields in use on a list's records. Most lists have none. */
export function useCustomFields(list: Pick<Operation, 'subject'>): ListCustomFields {
  const fields = customFieldsInUse(useProfile(), listsCustomValues(list) ? customisedBy(list) : undefined);
  return {
    fields,
    columns: fields.map((field) => ({
      name: customPath(field.key),
      header: field.label,
      align: field.type === 'number' ? 'end' : undefined,
      cell: ({ custom }: HasCustomValues) => showCustomValue(field, custom?.[field.key]),
    })),
    filters: fields.map((field) => ({
      name: customPath(field.key),
      label: field.label,
      type: field.type,
      options: customOptions(field),
    })),
  };
}

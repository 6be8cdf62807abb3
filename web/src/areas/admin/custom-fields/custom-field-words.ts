import { type CustomFieldType, customisableTypes } from '@fairlead/contracts';
import type { Option } from '@fairlead/web-kit';

export const typeLabels: Record<CustomFieldType, string> = {
  text: 'Text',
  number: 'Number',
  date: 'Date',
  choice: 'Choice',
  'yes-no': 'Yes or no',
};

export const recordTypeOptions: Option[] = customisableTypes
  .map(({ name, label }) => ({ value: name, label }))
  .sort((a, b) => a.label.localeCompare(b.label));

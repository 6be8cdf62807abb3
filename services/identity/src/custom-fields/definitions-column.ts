import { VirtualColumn } from 'typeorm';

const DEFINITIONS = `
  SELECT json_agg(json_build_object('recordType', record_type, 'key', key, 'label', label, 'type', type,
    'choices', choices, 'formerChoices', former_choices, 'retired', retired) ORDER BY id)
  FROM custom_fields`;

const leftOutIfNone = {
  to: (fields: unknown): unknown => fields,
  from: (fields: unknown): unknown => fields ?? undefined,
};

/** Reads the custom fields with the company's row, so that they cost a caller no query of their own. */
export function CustomFieldDefinitions(): PropertyDecorator {
  return VirtualColumn('json', { query: () => DEFINITIONS, transformer: leftOutIfNone });
}

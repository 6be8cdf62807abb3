import type { z } from 'zod';
import { customValueSchema } from './custom-value-schema';
import { type CustomFieldDefinition, customFieldsInUse, customisableTypes, customPath } from './custom-values';
import type { RecordTypeName } from './declared';
import type { ImportColumn, ImportKind } from './imports';

type User = Parameters<typeof customFieldsInUse>[0];

/** Headers that differ only in case, spaces and punctuation are the same to an import. */
export function isSameHeader(a: string, b: string): boolean {
  const [left, right] = [a, b].map((header) => header.toLowerCase().replace(/[^\p{L}\p{N}]/gu, ''));
  return left === right;
}

export function customColumn({ key, label, type, choices }: CustomFieldDefinition): ImportColumn {
  return {
    header: label,
    field: customPath(key),
    type: type === 'text' || type === 'choice' ? undefined : type,
    choices: type === 'choice' ? choices : undefined,
    hint: type === 'choice' ? `One of ${choices.join(', ')}` : 'A field that your company added',
  };
}

/** The field by which a row names its record. */
export function namingField({ documentBy, columns }: ImportKind): string {
  return documentBy ?? columns[0]?.field ?? '';
}

/** The type whose custom fields an import takes, if its rows are those records and not parts of them, as packs are. */
export function customisedByImport(kind: ImportKind): RecordTypeName | undefined {
  if (!['code', 'number', 'formerNumber'].includes(namingField(kind))) return undefined;
  return customisableTypes.find(({ imports }) => imports.includes(kind.name))?.name;
}

/** An import with a last column for each custom field, which a header matches by the field's label. */
export function withCustomColumns<Kind extends ImportKind>(kind: Kind, user: User): Kind {
  const fields = customFieldsInUse(user, customisedByImport(kind));
  if (fields.length === 0) return kind;

  const isLabel = (alias: string): boolean => fields.some(({ label }) => isSameHeader(label, alias));
  const own = kind.columns.map((column) => ({ ...column, aliases: column.aliases?.filter((each) => !isLabel(each)) }));
  const cells = fields.map((field): [string, z.ZodType] => [customPath(field.key), customValueSchema(field).nullish()]);
  return {
    ...kind,
    columns: [...own, ...fields.map(customColumn)],
    row: kind.row.safeExtend(Object.fromEntries(cells) as never),
  };
}

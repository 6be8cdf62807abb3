import { z } from 'zod';
import { allRecordTypes, type RecordTypeName } from './declared';
import { missingOr } from './fields';

export const CustomFieldType = z.enum(['text', 'number', 'date', 'choice', 'yes-no']);
export type CustomFieldType = z.infer<typeof CustomFieldType>;

/** The types of record that an administrator may add fields to. */
export const customisableTypes = allRecordTypes.filter(({ customFields }) => customFields);

export const CustomisableType = z.literal(
  customisableTypes.map(({ name }) => name),
  missingOr(`Choose one of ${customisableTypes.map(({ name }) => name).join(', ')}`),
);

/** What it takes to check, show and find a custom field's values. */
export const CustomFieldDefinition = z.object({
  recordType: CustomisableType,
  key: z.string(),
  label: z.string(),
  type: CustomFieldType,
  choices: z.array(z.string()),
  /** No longer offered. A record that has one keeps it. */
  formerChoices: z.array(z.string()),
  retired: z.boolean(),
});
export type CustomFieldDefinition = z.infer<typeof CustomFieldDefinition>;

/** They come with the caller and the profile, so nothing has to ask for them. */
export const companyCustomFields = {
  customFields: z.array(CustomFieldDefinition).optional(),
};

export type CustomValue = string | boolean;
export type CustomValues = Partial<Record<string, CustomValue>>;
/** Null clears a value, and a key that is left out keeps it. */
export type SentCustomValues = Record<string, CustomValue | number | null>;

export interface HasCustomValues {
  custom?: CustomValues;
}

interface InCompany {
  company: { customFields?: CustomFieldDefinition[] };
}

/** Retired ones too. */
export function customFieldsOf(user: InCompany | null | undefined, type?: RecordTypeName): CustomFieldDefinition[] {
  return user?.company.customFields?.filter(({ recordType }) => recordType === type) ?? [];
}

export function customFieldsInUse(user: InCompany | null | undefined, type?: RecordTypeName): CustomFieldDefinition[] {
  return customFieldsOf(user, type).filter(({ retired }) => !retired);
}

const PREFIX = 'custom.';

/** What a field is called in a filter, an error, an import and the trail. */
export function customPath(key: string): string {
  return PREFIX + key;
}

export function customKeyIn(path: string): string | undefined {
  return path.startsWith(PREFIX) ? path.slice(PREFIX.length) : undefined;
}

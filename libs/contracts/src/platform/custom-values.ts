import { z } from 'zod';
import { allRecordTypes, type RecordTypeName } from './declared';
import { missingOr, plainDate, signedFigure, text } from './fields';

export const MAX_CUSTOM_TEXT = 500;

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
  formerChoices: z.array(z.string()).describe('No longer offered. A record that has one keeps it'),
  retired: z.boolean(),
});
export type CustomFieldDefinition = z.infer<typeof CustomFieldDefinition>;

/** They come with the caller and the profile, so nothing has to ask for them. */
export const companyCustomFields = {
  customFields: z.array(CustomFieldDefinition).optional().describe('Left out while the company has none'),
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

/** 4.50 is kept as 4.5, so that equal numbers are equal as text. */
function shortest(figure: string): string {
  const short = figure.replace(/^(-?)0+(?=\d)/, '$1').replace(/(\.\d*?)0*$/, '$1');
  return short.replace(/\.$/, '').replace(/^-0$/, '0');
}

function choiceAmong({ choices, formerChoices }: CustomFieldDefinition): z.ZodType<string> {
  const known = new Map([...formerChoices, ...choices].map((choice) => [choice.toLowerCase(), choice]));
  const remedy = `Choose ${new Intl.ListFormat('en-GB', { type: 'disjunction' }).format(choices)}`;
  return text(MAX_CUSTOM_TEXT)
    .transform((typed) => known.get(typed.toLowerCase()))
    .pipe(z.string(remedy));
}

/** Checks a value, and gives it as it is stored. */
export function customValueSchema(field: CustomFieldDefinition): z.ZodType<CustomValue> {
  switch (field.type) {
    case 'text':
      return text(MAX_CUSTOM_TEXT);
    case 'number':
      return z.preprocess((sent) => (typeof sent === 'number' ? String(sent) : sent), signedFigure.transform(shortest));
    case 'date':
      return plainDate;
    case 'choice':
      return choiceAmong(field);
    case 'yes-no':
      return z.boolean('Must be true or false');
  }
}

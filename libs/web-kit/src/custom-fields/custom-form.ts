import {
  type CustomFieldDefinition,
  customFieldsInUse,
  customisedBy,
  type CustomValue,
  type HasCustomValues,
  type Profile,
  takesCustomValues,
} from '@fairlead/contracts';
import type { AnyOptions } from '../forms/form-model';
import type { Fields } from '../forms/merge';

export type TypedCustomValues = Partial<Record<string, string>>;

/** What a control holds, as the API takes it. */
export function toCustomValue({ type }: CustomFieldDefinition, typed: string): CustomValue | null {
  if (typed === '') return null;
  return type === 'yes-no' ? typed === 'true' : typed;
}

export function customFieldsOnForm(
  { operation, editsOnePart }: AnyOptions,
  profile: Profile | null,
): CustomFieldDefinition[] {
  return takesCustomValues(operation) && !editsOnePart ? customFieldsInUse(profile, customisedBy(operation)) : [];
}

/** Gives the form that creates or updates a record its custom values, under `custom`. */
export function withCustomFields(options: AnyOptions, profile: Profile | null): AnyOptions {
  if (!takesCustomValues(options.operation)) return options;
  const fields = customFieldsOnForm(options, profile);
  const stored = (options.record as HasCustomValues | undefined)?.custom;

  // A draft may be from before a field was added, or hold one that has been retired since.
  const sending = (toInput?: (values: Fields) => object) =>
    function withCustom({ custom, ...own }: Fields): object {
      const sent = fields.flatMap((field) => {
        const typed = (custom as TypedCustomValues | undefined)?.[field.key];
        return typed === undefined ? [] : [[field.key, toCustomValue(field, typed)] as const];
      });
      return { ...(toInput?.(own) ?? own), ...(sent.length > 0 && { custom: Object.fromEntries(sent) }) };
    };

  const { values, toInput, alternative } = options;
  const custom = Object.fromEntries(fields.map(({ key }) => [key, String(stored?.[key] ?? '')]));
  return {
    ...options,
    values: fields.length > 0 ? { ...values, custom } : values,
    toInput: sending(toInput),
    alternative: alternative && { ...alternative, toInput: sending(alternative.toInput) },
  };
}

import { z } from 'zod';
import type { CustomFieldDefinition, CustomValue } from './custom-values';
import { plainDate, signedFigure, text } from './fields';

const MAX_CUSTOM_TEXT = 500;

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

import { z } from 'zod';
import { name } from '../platform/fields';

function isTimeZone(timeZone: string): boolean {
  try {
    new Intl.DateTimeFormat('en', { timeZone });
    return true;
  } catch {
    return false;
  }
}

export const Company = z.object({ name: z.string(), baseCurrency: z.string(), timeZone: z.string() });
export type Company = z.infer<typeof Company>;

export const CompanyDraft = z.object({
  name,
  baseCurrency: z
    .string()
    .toUpperCase()
    .refine((currency) => Intl.supportedValuesOf('currency').includes(currency), 'Give a currency code such as EUR'),
  timeZone: z.string().max(64).refine(isTimeZone, 'Give a time zone such as Europe/Amsterdam'),
});

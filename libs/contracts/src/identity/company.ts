import { z } from 'zod';
import { name, note, nothing, recordFields, text, version } from '../platform/fields';
import { command, query } from '../platform/operation';
import { Numbering } from './numbering';

export const MAX_LOGO_BYTES = 200_000;

function isTimeZone(timeZone: string): boolean {
  try {
    new Intl.DateTimeFormat('en', { timeZone });
    return true;
  } catch {
    return false;
  }
}

export const currencyCode = z
  .string('Required')
  .trim()
  .toUpperCase()
  .refine((currency) => Intl.supportedValuesOf('currency').includes(currency), 'Give a currency code such as EUR');

export const Company = z.object({ name: z.string(), baseCurrency: z.string(), timeZone: z.string() });
export type Company = z.infer<typeof Company>;

export const CompanyDraft = z.object({
  name,
  baseCurrency: currencyCode,
  timeZone: z.string().max(64).refine(isTimeZone, 'Give a time zone such as Europe/Amsterdam'),
});

export const SignUpPolicy = z.enum(['open', 'domains', 'closed']);
export type SignUpPolicy = z.infer<typeof SignUpPolicy>;

export const CompanySettings = Company.extend({
  ...recordFields,
  address: z.string().nullable(),
  taxNumber: z.string().nullable(),
  signUp: SignUpPolicy,
  signUpDomains: z.array(z.string()),
  numbering: Numbering,
});
export type CompanySettings = z.infer<typeof CompanySettings>;

const domain = text(253)
  .toLowerCase()
  .overwrite((typed) => typed.replace(/^@/, ''))
  .regex(z.regexes.domain, 'Give a domain such as example.com');

const logo = z.string().describe('A PNG or JPEG as a data URL');

export const Letterhead = CompanySettings.pick({ name: true, address: true, taxNumber: true }).extend({
  logo: logo.nullable(),
});
export type Letterhead = z.infer<typeof Letterhead>;

export const company = {
  get: query({
    summary: "Get the company's settings",
    path: '/company',
    subject: 'identity.company.get',
    access: 'company.read',
    input: nothing,
    output: CompanySettings,
    shows: ['Company'],
  }),
  update: command({
    summary: "Change the fields sent of the company's settings",
    method: 'PATCH',
    path: '/company',
    subject: 'identity.company.update',
    access: 'company.write',
    input: CompanyDraft.omit({ baseCurrency: true })
      .extend({
        version,
        address: note.nullable(),
        taxNumber: text(40).nullable(),
        signUp: SignUpPolicy,
        signUpDomains: z.array(domain).max(50),
        numbering: Numbering.describe('The series to change, each under its usual prefix'),
        logo: logo.nullable(),
      })
      .partial(),
    output: CompanySettings,
    touches: ['Company', 'Access'],
  }),
  basics: query({
    summary: 'Get what a scheduled job needs to know, having no caller to take it from',
    subject: 'identity.company.basics',
    access: 'internal',
    input: nothing,
    output: CompanySettings.pick({ baseCurrency: true, timeZone: true, numbering: true }),
  }),
  letterhead: query({
    summary: 'Get what heads a printed document',
    subject: 'identity.company.letterhead',
    access: 'internal',
    input: nothing,
    output: Letterhead,
  }),
  logo: query({
    summary: "Get the company's logo",
    path: '/company/logo',
    subject: 'identity.company.logo',
    access: 'signed-in',
    input: nothing,
    output: z.object({ logo: logo.nullable() }),
    shows: ['Company'],
  }),
};

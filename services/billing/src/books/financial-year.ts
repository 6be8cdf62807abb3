import { after, type Period } from '@fairlead/service-kit';

/** A financial year goes by the calendar year in which it starts. */
export function financialYear(year: number, startMonth: number): Period {
  const from = `${year}-${String(startMonth).padStart(2, '0')}-01`;
  return { from, to: after(from, { years: 1, days: -1 }) };
}

export function financialYearOf(date: string, startMonth: number): number {
  return Number(date.slice(0, 4)) - Number(Number(date.slice(5, 7)) < startMonth);
}

export function yearStartOf(date: string, startMonth: number): string {
  return financialYear(financialYearOf(date, startMonth), startMonth).from;
}

export function monthAround(date: string): Period {
  const from = `${date.slice(0, 7)}-01`;
  return { from, to: after(from, { months: 1, days: -1 }) };
}

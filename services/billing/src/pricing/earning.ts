import { type BillableLog, type ChargeKind, type ContractRate, printedDay } from '@fairlead/contracts';
import type { Period } from '@fairlead/service-kit';

export interface EarnedLine {
  charge: ChargeKind;
  description: string;
  quantity: string;
  unit: string | null;
  unitPrice: string;
  /** Its rate's, if that names one. */
  accountId?: string;
  /** Where the lines of one earning were earned by several boats. */
  assetId?: string | null;
  assetName?: string | null;
}

/** Something that is billed whole, and once. */
export interface Earning {
  /** What it is remembered by once it is billed: for good, or with a span for those days. */
  source: string;
  span?: Period;
  date: string;
  lines: EarnedLine[];
  jobId?: string;
  jobNumber?: string;
  assetId?: string | null;
  assetName?: string | null;
  log?: Pick<BillableLog, 'logId' | 'jobId' | 'approvedAt'>;
  /** For a recharge: how much of which cost it passes on, and what that cost came to in all. */
  cost?: { id: string; amount: string; total: string; turn: number };
  /** The part of a month's maintenance allowance that it uses. */
  allowance?: { key: string; minutes: number };
}

/** The days that have been billed of each source. A source that is billed for good has none. */
export type Billed = ReadonlyMap<string, readonly Period[]>;

export interface Priced {
  earnings: Earning[];
  /** What no rate covers, in words. */
  gaps: string[];
}

export function oneSum(charge: ChargeKind, description: string, unitPrice: string, rate?: ContractRate): EarnedLine {
  return { charge, description, quantity: '1', unit: null, unitPrice, accountId: rate?.accountId ?? undefined };
}

export function spanInWords({ from, to }: Period): string {
  return from === to ? printedDay(from) : `${printedDay(from)} to ${printedDay(to)}`;
}

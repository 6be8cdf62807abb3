import type { Input, Narrowing, Output, Page, Report, ReportDates } from '@fairlead/contracts';
import type { List } from '@fairlead/web-kit';
import type { z } from 'zod';

export type Figures<Field extends string = string> = Record<Field, string | number | null>;

interface Answer extends Page<{ id: string }> {
  dates: ReportDates;
  narrowedTo?: Narrowing[];
}

interface BreakdownAnswer extends Answer {
  items: (Figures & { id: string; name: string })[];
  totals: Figures;
  months: (Figures & { month: string })[];
}

/** Any report, with its filters in the URL. */
export type ReportList = List<Report<z.ZodObject, z.ZodType<Answer>>>;

export type Breakdown = Report<z.ZodObject, z.ZodType<BreakdownAnswer>>;
export type FieldOf<Op extends Breakdown> = keyof Output<Op>['totals'] & string;
export type GroupingOf<Op extends Breakdown> = Input<Op>['by'] & string;

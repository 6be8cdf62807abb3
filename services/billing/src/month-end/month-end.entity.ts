import type { RecordDescription } from '@fairlead/contracts';
import { decimal, plain } from '@fairlead/money';
import { after, Bookkeeping, type Period, RecordEntity } from '@fairlead/service-kit';
import { Column, Entity } from 'typeorm';
import { v5 as derivedId } from 'uuid';
import type { Books } from '../books/books';
import type { RestatedLine } from '../books/restate';
import type { Chart } from '../chart/chart';

export type StepName = 'depreciation' | 'revaluation' | 'accrual';

/** What has been run for a month. Each figure is what that step last did to the result. */
@Entity('month_ends')
export class MonthEndEntity extends RecordEntity {
  @Column('text') month!: string;
  @Column('numeric', { nullable: true }) depreciation: string | null = null;
  @Column('numeric', { nullable: true }) revaluation: string | null = null;
  @Column('numeric', { nullable: true }) accrual: string | null = null;
  /** What each asset that was retired in it was sold for. */
  @Column('jsonb') @Bookkeeping() proceeds: Record<string, string> = {};

  describe(): RecordDescription<'month-end'> {
    return { type: 'month-end', label: `End of ${this.month}`, pageKeys: [this.month], divisionIds: [] };
  }
}

/** A month, as one of its steps needs it. */
export interface ClosingMonth extends Period {
  month: string;
  books: Books;
  chart: Chart;
}

/** What a step's lines in the journal should be. */
export interface Workings {
  lines: RestatedLine[];
  count: number;
}

export function sourceOfStep(step: StepName, { month }: Pick<ClosingMonth, 'month'>): string {
  return derivedId(`${step} ${month}`, derivedId.URL);
}

/** Lines of a month's last day, and their opposites on the day after. */
export function turnedBackNextDay(lines: readonly RestatedLine[]): RestatedLine[] {
  const opposites = lines.map((line) => ({
    ...line,
    kind: 'turned-back',
    date: after(line.date, { days: 1 }),
    amount: plain(decimal(line.amount).negated()),
  }));
  return [...lines, ...opposites];
}

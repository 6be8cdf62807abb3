import type { ListInput, Output, Page, Report, ReportDates, SheetColumn } from '@fairlead/contracts';
import type { ObjectLiteral } from 'typeorm';

export interface ReportRows<Row = ObjectLiteral> {
  page(paging: ListInput): Promise<Page<Row>>;
  /** Every row for an export, a batch at a time. */
  batches(sort: string): AsyncIterable<Row[]>;
}

/** What a report's handler gives. Nothing is read until the kit knows whether a page or a file is wanted. */
export interface ReportSource<Op extends Report = Report> {
  rows: ReportRows;
  /** Its totals, and whatever else its answer has. The kit rounds the amounts that its columns and totals name. */
  summary: () => Promise<Omit<Output<Op>, keyof Page<unknown> | 'currency' | 'dates'>>;
  /** The base currency, when left out. */
  currency?: string;
  /** The days that it covers, for a report that has a usual period of its own. */
  dates?: ReportDates;
  /** Columns of an export that follow from what was asked for, such as one for each vessel. */
  moreColumns?: readonly SheetColumn[];
}

import { NONE } from '@fairlead/contracts';
import { daysWithin, type Filters, withFilters } from '@fairlead/web-kit';
import type { ReportList } from './breakdown';

/** The address of what is behind a row, if anything is. */
export type DrillDown<Row = { id: string }> = (row: Row, report: ReportList) => string | undefined;

/** These groupings read best with the latest first. */
const SORTS: Partial<Record<string, string>> = { month: '-name', day: '-date', log: '-date' };

export function groupedBy(by: string): Filters {
  return { by, sort: SORTS[by] };
}

function changed({ operation, filters }: ReportList, changes: Filters): string {
  return withFilters(operation.report.page, { ...filters, ...changes });
}

/** The same report, narrowed to the row and grouped more finely. */
export function narrowing(filter: string, by: string): DrillDown {
  return ({ id }, report) => changed(report, { [filter]: id, ...groupedBy(by) });
}

export function inMonth(by: string): DrillDown {
  return ({ id }, report) =>
    changed(report, { period: undefined, ...daysWithin(id, report.query.data?.dates ?? {}), ...groupedBy(by) });
}

/** The record that the row stands for. */
export function opening(pageOf: (id: string) => string): DrillDown {
  return ({ id }) => (id === NONE ? undefined : pageOf(id));
}

export const itsPage: DrillDown<{ page: string | null }> = ({ page }) => page ?? undefined;

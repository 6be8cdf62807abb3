import { isReport, operations, type Report, ReportArea } from '@fairlead/contracts';

const PAGING = ['updatedSince', 'limit', 'cursor'];

const placeOf = ({ report }: Report): number => ReportArea.options.indexOf(report.area);

export const catalogue = operations.filter(isReport).sort((a, b) => placeOf(a) - placeOf(b));

export function findReport(name: string): Report | undefined {
  return catalogue.find(({ report }) => report.name === name);
}

export function filterNamesOf({ input }: Report): string[] {
  return Object.keys(input.shape).filter((name) => !PAGING.includes(name));
}

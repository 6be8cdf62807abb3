/** One row of the table. */
export interface Finding {
  work: string;
  measured: string;
  target: string;
  /** Undefined where the target is a ratio to a peer whose figure was not given. */
  met: boolean | undefined;
}

export function figure(value: number, decimals = 0): string {
  return value.toLocaleString('en', { minimumFractionDigits: decimals, maximumFractionDigits: decimals });
}

export function under(work: string, measured: number, limit: number, unit: string): Finding {
  return { work, measured: `${figure(measured)} ${unit}`, target: `Under ${limit} ${unit}`, met: measured < limit };
}

/** A wrong result makes its time worthless, so it ends the run. */
export function assertRight(what: string, found: number | string, expected: number | string): void {
  if (found !== expected) throw new Error(`${what}: found ${found}, and expected ${expected}.`);
}

export function tableOf(findings: readonly Finding[]): string {
  const verdictOf = (met: Finding['met']): string => (met === undefined ? 'no peer given' : met ? 'met' : 'MISSED');
  const header = ['Work', 'Measured', 'Target', 'Result'];
  const rows = findings.map(({ work, measured, target, met }) => [work, measured, target, verdictOf(met)]);
  const widths = header.map((_, column) => Math.max(...[header, ...rows].map((row) => row[column]?.length ?? 0)));

  return [header, widths.map((width) => '-'.repeat(width)), ...rows]
    .map((row) => `| ${row.map((cell, column) => cell.padEnd(widths[column] ?? 0)).join(' | ')} |`)
    .join('\n');
}

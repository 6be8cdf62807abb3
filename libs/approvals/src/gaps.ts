import type { MatrixGap } from '@fairlead/contracts';
import { decimal } from '@fairlead/money';

type Band = Omit<MatrixGap, 'divisionId'>;

function uncovered(bands: readonly Band[]): Band[] {
  const gaps: Band[] = [];
  let reached = '0';
  for (const { from, to } of bands.toSorted((a, b) => decimal(a.from).comparedTo(b.from))) {
    if (decimal(from).greaterThan(reached)) gaps.push({ from: reached, to: from });
    if (to === null) return gaps;
    if (decimal(to).greaterThan(reached)) reached = to;
  }
  return [...gaps, { from: reached, to: null }];
}

/** The general rules fill a division's gaps, so a division lacks only what both leave open. */
export function gapsIn(rules: readonly MatrixGap[]): MatrixGap[] {
  const divisionIds = new Set([null, ...rules.map(({ divisionId }) => divisionId)]);
  return [...divisionIds].flatMap((divisionId) => {
    const applying = rules.filter((rule) => rule.divisionId === null || rule.divisionId === divisionId);
    return uncovered(applying).map((gap) => ({ divisionId, ...gap }));
  });
}

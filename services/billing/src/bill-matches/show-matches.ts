import { pages, type VendorBill } from '@fairlead/contracts';
import type { Context } from '@fairlead/service-kit';

type Shown = VendorBill['matchedTo'][number];

const MATCHED = `
  SELECT match.kind, record_id AS id, log.date, policy.number AS "policyNumber", sum(amount) AS amount
  FROM bill_matches AS match
  LEFT JOIN copied_logs AS log ON log.id = record_id
  LEFT JOIN copied_policies AS policy ON policy.id = record_id
  WHERE cost_id = ANY($1) GROUP BY 1, 2, 3, 4 ORDER BY 1, 3, 4`;

export async function showMatches({ db }: Context, costIds: readonly string[]): Promise<Shown[]> {
  const matches = await db.query<Omit<Shown, 'page'>[]>(MATCHED, [costIds]);
  return matches.map((match) => ({
    ...match,
    page: (match.kind === 'fuel' ? pages.jobLog : pages.insurancePolicy)(match.id),
  }));
}

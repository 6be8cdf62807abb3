export type OfEachPerson<Row> = (crewId: string) => Row[];

/** Sorts the rows of many people once, and gives each person's in the order that they came. */
export function byPerson<Row extends { crewId: string }>(rows: readonly Row[]): OfEachPerson<Row> {
  const own = new Map(rows.map(({ crewId }): [string, Row[]] => [crewId, []]));
  for (const row of rows) own.get(row.crewId)?.push(row);
  return (crewId) => own.get(crewId) ?? [];
}

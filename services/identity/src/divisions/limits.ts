import { type Caller, isLimited } from '@fairlead/contracts';
import { assertOwnDivision, type Context, forbidden, known } from '@fairlead/service-kit';
import { In } from 'typeorm';
import { DivisionEntity } from './division.entity';

export function assertCompanyWide(caller: Caller, deed: string): void {
  if (isLimited(caller)) {
    throw forbidden('other-division', `Only someone who works across the whole company can ${deed}.`);
  }
}

/** Otherwise a limited administrator could make, or take over, an account or a key that sees more than they do. */
export function assertWithinOwnDivisions(caller: Caller, divisionIds: readonly string[]): void {
  for (const divisionId of divisionIds.length > 0 ? divisionIds : [null]) {
    assertOwnDivision(caller, divisionId, 'divisionIds');
  }
}

export async function assertDivisionsGrantable({ db, caller }: Context, divisionIds: readonly string[]): Promise<void> {
  assertWithinOwnDivisions(caller, divisionIds);
  const divisions = await db.findBy(DivisionEntity, { id: In(divisionIds) });
  for (const divisionId of divisionIds) {
    const division = divisions.find(({ id }) => id === divisionId);
    known(division, 'division', 'divisionIds');
  }
}

import { assets, type Caller, isLimitedToVessels } from '@fairlead/contracts';
import { assertOwnDivision, type Call, type Context, forbidden, known, select } from '@fairlead/service-kit';
import { In } from 'typeorm';
import { DivisionEntity } from './division.entity';

/** Otherwise a limited administrator could make, or take over, an account or a key that sees more than they do. */
export function assertWithinOwnDivisions(caller: Caller, divisionIds: readonly string[]): void {
  if (isLimitedToVessels(caller)) {
    throw forbidden('other-vessel', 'Someone who is limited to vessels cannot manage users or keys.');
  }
  for (const divisionId of divisionIds.length > 0 ? divisionIds : [null]) {
    assertOwnDivision(caller, divisionId, 'divisionIds');
  }
}

export async function assertDivisionsGrantable({ db, caller }: Context, divisionIds: readonly string[]): Promise<void> {
  assertWithinOwnDivisions(caller, divisionIds);
  const divisions = await select(db, DivisionEntity, { id: In(divisionIds) }).getMany();
  for (const divisionId of divisionIds) {
    const division = divisions.find(({ id }) => id === divisionId);
    known(division, 'division', 'divisionIds');
  }
}

export async function assertVessels(call: Call, ids: string[]): Promise<void> {
  if (ids.length === 0) return;
  const vessels = (await call.ask(assets.lookUp, { ids })).filter(({ kind }) => kind === 'vessel');
  const byId = new Map(vessels.map((vessel) => [vessel.id, vessel]));
  for (const id of ids) known(byId.get(id), 'vessel', 'vesselAssetIds');
}

import type { Permission } from '@fairlead/contracts';
import { assign, type Context, select, type UnitOfWork } from '@fairlead/service-kit';
import type { RoleCatalogue } from '../roles/role-catalogue';
import type { UserEntity } from '../users/user.entity';
import { ApiKeyEntity } from './api-key.entity';

export const KEPT_BY = "record.keeper ->> 'id' = :value";
const KEPT_BY_A_LEAVER = "CAST(record.keeper ->> 'id' AS uuid) IN (SELECT id FROM users WHERE NOT active)";

export interface AccessRights extends Pick<UserEntity, 'divisionIds' | 'vesselAssetIds'> {
  permissions: Permission[];
}

/**
 * What both the key and its keeper may do now, or null if that is nothing. Otherwise someone who was demoted could
 * use their key to promote themselves again.
 */
export function accessRightsOf(key: ApiKeyEntity, keeper: UserEntity, book: RoleCatalogue): AccessRights | null {
  const limits = [key.divisionIds, keeper.divisionIds].filter(({ length }) => length > 0);
  const divisionIds = (limits[0] ?? []).filter((id) => limits.every((limit) => limit.includes(id)));
  if (!keeper.active || (limits.length > 0 && divisionIds.length === 0)) return null;

  const held = book.permissionsOf(keeper.roles);
  const permissions = book.permissionsOf([key.role]).filter((permission) => held.includes(permission));
  return { permissions, divisionIds, vesselAssetIds: keeper.vesselAssetIds };
}

export function workingKeysOf({ db, today }: Context, keeperId: string): Promise<ApiKeyEntity[]> {
  return select(db, ApiKeyEntity, `${KEPT_BY} AND NOT record.revoked AND record.expires_on >= :today`, {
    value: keeperId,
    today,
  })
    .orderBy('record.name')
    .getMany();
}

/** For good, so that they don't come back to life with their keeper's account. */
export async function revokeKeysOfLeavers(work: UnitOfWork): Promise<void> {
  const keys = await work.lockAll(ApiKeyEntity, `NOT record.revoked AND ${KEPT_BY_A_LEAVER}`, {});
  await work.saveAll(
    keys.map((key) => assign(key, { revoked: true })),
    'revoked',
  );
}

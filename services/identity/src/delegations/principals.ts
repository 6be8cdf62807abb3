import type { Principal } from '@fairlead/contracts';
import { clock, type Context, queryPrepared } from '@fairlead/service-kit';
import { theCompany } from '../company/company.entity';
import type { RoleCatalogue } from '../roles/role-catalogue';

type Row = Omit<Principal, 'permissions'> & { delegateId: string };

/** For whom each user signs today. An approver who has been deactivated has no authority left to lend. */
export async function principalsOf(context: Context, book: RoleCatalogue): Promise<(userId: string) => Principal[]> {
  const today = clock.today((await theCompany(context)).timeZone);
  const rows = await queryPrepared<Row[]>(
    context.db,
    `SELECT delegate_id AS "delegateId", users.id, users.name, users.roles, users.division_ids AS "divisionIds",
            users.vessel_asset_ids AS "vesselAssetIds"
     FROM delegations JOIN users ON users.id = approver_id
     WHERE NOT revoked AND users.active AND $1 BETWEEN starts_on AND ends_on
     ORDER BY users.name`,
    [today],
  );
  return (userId) =>
    rows
      .filter(({ delegateId }) => delegateId === userId)
      .map((approver) => ({ ...approver, permissions: book.permissionsOf(approver.roles) }));
}

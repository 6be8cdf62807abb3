import {
  assets,
  type Colleague,
  type Input,
  type ListedUser,
  type Page,
  type User,
  userCellWords,
  users,
} from '@fairlead/contracts';
import {
  type Call,
  filter,
  Handles,
  loadWhere,
  paginate,
  search,
  select,
  withinSharedReach,
} from '@fairlead/service-kit';
import { Controller } from '@nestjs/common';
import { In } from 'typeorm';
import { principalsOf } from '../delegations/principals';
import { DivisionEntity } from '../divisions/division.entity';
import { RoleCatalogue } from '../roles/role-catalogue';
import { showUser } from './show-user';
import { UserEntity } from './user.entity';

async function toColleagues(call: Call, people: UserEntity[], book: RoleCatalogue): Promise<Colleague[]> {
  if (people.length === 0) return [];
  const standsInFor = await principalsOf(call, book);
  return people.map((user) => ({
    ...user,
    permissions: book.permissionsOf(user.roles),
    standsInFor: standsInFor(user.id),
  }));
}

/** For an export, which names divisions and vessels as its import does. */
async function withLimitCodes(call: Call, listed: User[]): Promise<ListedUser[]> {
  const ids = [...new Set(listed.flatMap(({ vesselAssetIds }) => vesselAssetIds))];
  const vessels = ids.length > 0 ? await call.ask(assets.lookUp, { ids }) : [];
  const codes = new Map(
    [...(await select(call.db, DivisionEntity).getMany()), ...vessels].map(({ id, code }) => [id, code]),
  );
  const cellOf = (limit: string[], unlimited: string): string[] =>
    limit.length === 0 ? [unlimited] : limit.flatMap((id) => codes.get(id) ?? []);

  return listed.map((user) => ({
    ...user,
    divisionCodes: cellOf(user.divisionIds, userCellWords.divisions),
    vesselCodes: cellOf(user.vesselAssetIds, userCellWords.vessels),
  }));
}

@Controller()
export class UserQueries {
  @Handles(users.list)
  async list(input: Input<typeof users.list>, call: Call): Promise<Page<ListedUser>> {
    const { caller } = call;
    const book = await RoleCatalogue.read(call);
    const query = call.db.createQueryBuilder(UserEntity, 'person');
    withinSharedReach(query, caller, 'person.division_ids', 'person.vessel_asset_ids');
    search(query, input.q, ['person.name', 'person.email']);
    filter(query, {
      'person.active = :value': input.active,
      '(person.active AND cardinality(person.roles) = 0) = :value': input.awaitingAccess,
      ':value = ANY(person.roles)': input.role,
      'person.roles && :value': input.permission && book.granting(input.permission),
    });
    const page = await paginate(call, query, input, {
      sorts: { name: 'person.name', email: 'person.email' },
      toRow: (user) => showUser(user, caller, book),
    });
    return call.rowsOnly ? { ...page, items: await withLimitCodes(call, page.items) } : page;
  }

  @Handles(users.get)
  async get({ id }: Input<typeof users.get>, call: Call): Promise<User> {
    return showUser(await call.get(UserEntity, id), call.caller, await RoleCatalogue.read(call));
  }

  @Handles(users.lookUp)
  async lookUp({ ids }: Input<typeof users.lookUp>, call: Call): Promise<Colleague[]> {
    return toColleagues(
      call,
      await select(call.db, UserEntity, { id: In(ids) }).getMany(),
      await RoleCatalogue.read(call),
    );
  }

  @Handles(users.holding)
  async holding({ permission }: Input<typeof users.holding>, call: Call): Promise<Colleague[]> {
    const book = await RoleCatalogue.read(call);
    const roles = book.granting(permission);
    const holders = await loadWhere(call.db, UserEntity, 'record.active AND record.roles && $1', [roles]);
    return toColleagues(call, holders, book);
  }
}

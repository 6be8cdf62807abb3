import { type Colleague, type Input, isLimited, type Page, type User, users } from '@fairlead/contracts';
import { type Call, filter, Handles, paginate, search } from '@fairlead/service-kit';
import { Controller } from '@nestjs/common';
import { ArrayOverlap, In } from 'typeorm';
import { permissionsOf, rolesGranting } from '../roles/built-in-roles';
import { showUser, UserEntity } from './user.entity';

function toColleague(user: UserEntity): Colleague {
  return { ...user, permissions: permissionsOf(user.roles) };
}

@Controller()
export class UserQueries {
  @Handles(users.list)
  list(input: Input<typeof users.list>, call: Call): Promise<Page<User>> {
    const { caller } = call;
    const query = call.db.createQueryBuilder(UserEntity, 'person');
    search(query, input.q, ['person.name', 'person.email']);
    filter(query, {
      'person.division_ids && :value': isLimited(caller) ? caller.divisionIds : undefined,
      'person.active = :value': input.active,
      'person.roles && :value': input.permission && rolesGranting(input.permission),
    });
    return paginate(call, query, input, {
      sorts: { name: 'person.name', email: 'person.email' },
      toRow: (user) => showUser(user, caller),
    });
  }

  @Handles(users.get)
  async get({ id }: Input<typeof users.get>, call: Call): Promise<User> {
    return showUser(await call.get(UserEntity, id), call.caller);
  }

  @Handles(users.lookUp)
  async lookUp({ ids }: Input<typeof users.lookUp>, call: Call): Promise<Colleague[]> {
    return (await call.db.findBy(UserEntity, { id: In(ids) })).map(toColleague);
  }

  @Handles(users.holding)
  async holding({ permission }: Input<typeof users.holding>, call: Call): Promise<Colleague[]> {
    const holders = await call.db.findBy(UserEntity, { active: true, roles: ArrayOverlap(rolesGranting(permission)) });
    return holders.map(toColleague);
  }
}

import { auth, type Caller, type Input, type Profile } from '@fairlead/contracts';
import { type Call, Handles } from '@fairlead/service-kit';
import { Controller } from '@nestjs/common';
import { theCompany } from '../company/company.entity';
import { permissionsOf } from '../roles/built-in-roles';
import { UserEntity } from '../users/user.entity';
import { SessionEntity } from './session.entity';

async function profileOf(user: UserEntity, call: Call): Promise<Profile> {
  return { ...user, permissions: permissionsOf(user.roles), company: await theCompany(call) };
}

@Controller()
export class CallerQueries {
  @Handles(auth.me)
  async me(_input: unknown, call: Call): Promise<Profile> {
    return profileOf(await call.get(UserEntity, call.caller.id), call);
  }

  @Handles(auth.resolveCaller)
  async resolveCaller({ sessionId }: Input<typeof auth.resolveCaller>, call: Call): Promise<Caller | null> {
    const user = await call.db
      .createQueryBuilder(UserEntity, 'person')
      .innerJoin(SessionEntity, 'session', 'session.user_id = person.id')
      .where('session.id = :sessionId AND session.ended_at IS NULL AND person.active', { sessionId })
      .getOne();
    return user && { ...(await profileOf(user, call)), sessionId };
  }
}

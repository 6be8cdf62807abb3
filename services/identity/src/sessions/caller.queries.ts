import { auth, type Caller, type Input, type Profile } from '@fairlead/contracts';
import { type Call, Handles, notFound, select } from '@fairlead/service-kit';
import { Controller } from '@nestjs/common';
import { ApiKeyEntity } from '../api-keys/api-key.entity';
import { principalsOf } from '../delegations/principals';
import { profileOf, profileOfKey } from '../own-account/profile';
import { RoleCatalogue } from '../roles/role-catalogue';
import { UserEntity } from '../users/user.entity';
import { SessionEntity } from './session.entity';

/** Null once the session has ended. */
export async function callerOfSession(call: Call, sessionId: string): Promise<Caller | null> {
  const user = await call.db
    .createQueryBuilder(UserEntity, 'person')
    .innerJoin(SessionEntity, 'session', 'session.user_id = person.id')
    .where('session.id = :sessionId AND session.ended_at IS NULL AND person.active', { sessionId })
    .getOne();
  if (!user) return null;

  const standsInFor = await principalsOf(call, await RoleCatalogue.read(call));
  return { ...(await profileOf(user, call)), sessionId, standsInFor: standsInFor(user.id) };
}

@Controller()
export class CallerQueries {
  @Handles(auth.me)
  async me(_input: unknown, call: Call): Promise<Profile> {
    const { id } = call.caller;
    const user = await select(call.db, UserEntity, { id }).getOne();
    if (user) return profileOf(user, call);

    const profile = await profileOfKey(await select(call.db, ApiKeyEntity, { id }).getOneOrFail(), call);
    if (!profile) throw notFound();
    return profile;
  }

  @Handles(auth.resolveCaller)
  resolveCaller({ sessionId }: Input<typeof auth.resolveCaller>, call: Call): Promise<Caller | null> {
    return callerOfSession(call, sessionId);
  }
}

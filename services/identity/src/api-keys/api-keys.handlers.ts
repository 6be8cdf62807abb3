import { randomBytes } from 'node:crypto';
import {
  API_KEY_PREFIX,
  type ApiKey,
  apiKeys,
  type Caller,
  holds,
  type Input,
  type Output,
  type Page,
} from '@fairlead/contracts';
import {
  API_KEY_DIGEST,
  assign,
  type Call,
  clock,
  type Context,
  filter,
  Handles,
  paginate,
  personOf,
  refused,
  search,
  sharingReach,
  type UnitOfWork,
} from '@fairlead/service-kit';
import { Controller } from '@nestjs/common';
import { assertDivisionsGrantable, assertWithinOwnDivisions } from '../divisions/limits';
import { profileOfKey } from '../own-account/profile';
import { lockSelf } from '../own-account/self';
import { lockAccess, RoleBook } from '../roles/role-book';
import { ApiKeyEntity } from './api-key.entity';

type Keys = typeof apiKeys;

function showKey(key: ApiKeyEntity, { caller, today }: Context): ApiKey {
  const status = key.statusOn(today);
  return { ...key, status, actions: status === 'active' && holds(caller, 'api-key.write') ? ['revoke'] : [] };
}

@Controller()
export class ApiKeyHandlers {
  @Handles(apiKeys.list)
  list(input: Input<Keys['list']>, call: Call): Promise<Page<ApiKey>> {
    const { caller, today } = call;
    const query = call.db.createQueryBuilder(ApiKeyEntity, 'record').setParameters({ today });
    sharingReach(query, caller, 'record.division_ids', 'CAST(ARRAY[] AS uuid[])');
    search(query, input.q, ['record.name']);
    filter(query, {
      '(NOT record.revoked AND record.expires_on >= :today) = :value': input.active,
    });
    return paginate(call, query, input, {
      sorts: { name: 'record.name', expiresOn: 'record.expires_on' },
      toRow: (key) => showKey(key, call),
    });
  }

  @Handles(apiKeys.get)
  async get({ id }: Input<Keys['get']>, call: Call): Promise<ApiKey> {
    return showKey(await call.get(ApiKeyEntity, id), call);
  }

  @Handles(apiKeys.create)
  async create({ divisionIds, ...draft }: Input<Keys['create']>, work: UnitOfWork): Promise<Output<Keys['create']>> {
    await lockAccess(work);
    // Only a user can make a key, or a key could outlive its expiry through another.
    const createdBy = personOf(await lockSelf(work));
    if (draft.expiresOn < work.today) {
      throw refused('past-date', `${draft.expiresOn} has passed. Give ${work.today} or a later date.`, 'expiresOn');
    }
    const secret = `${API_KEY_PREFIX}${randomBytes(32).toString('base64url')}`;
    const key = assign(new ApiKeyEntity(), {
      ...draft,
      divisionIds: [...new Set(divisionIds ?? work.caller.divisionIds)],
      digest: work.keys.digest(API_KEY_DIGEST, secret),
      ending: secret.slice(-4),
      createdBy,
    });
    (await RoleBook.read(work)).assertGrantable(work.caller, [key.role], 'role');
    await assertDivisionsGrantable(work, key.divisionIds);
    return { ...showKey(await work.save(key), work), key: secret };
  }

  @Handles(apiKeys.revoke)
  async revoke(input: Input<Keys['revoke']>, work: UnitOfWork): Promise<ApiKey> {
    const key = await work.lock(ApiKeyEntity, input);
    assertWithinOwnDivisions(work.caller, key.divisionIds);
    key.revoked = true;
    return showKey(await work.save(key, 'revoked'), work);
  }

  @Handles(apiKeys.resolveCaller)
  async resolveCaller({ digest }: Input<Keys['resolveCaller']>, call: Call): Promise<Caller | null> {
    const key = await call.db.findOneBy(ApiKeyEntity, { digest });
    const profile = key && (await profileOfKey(key, call));
    if (!profile || key.statusOn(clock.today(profile.company.timeZone)) !== 'active') return null;

    const use = [key.id, clock.instant()];
    await call.db.query(
      'INSERT INTO api_key_uses VALUES ($1, $2) ON CONFLICT (api_key_id) DO UPDATE SET used_at = $2',
      use,
    );
    return { ...profile, sessionId: key.id };
  }
}

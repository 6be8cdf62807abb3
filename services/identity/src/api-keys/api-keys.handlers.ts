import { randomBytes } from 'node:crypto';
import {
  API_KEY_PREFIX,
  type ApiKey,
  apiKeys,
  type Caller,
  holds,
  type Input,
  isLimitedToVessels,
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
  Scheduled,
  search,
  select,
  type UnitOfWork,
  usable,
  withinSharedReach,
} from '@fairlead/service-kit';
import { Controller } from '@nestjs/common';
import { assertDivisionsGrantable, assertWithinOwnDivisions } from '../divisions/limits';
import { profileOfKey } from '../own-account/profile';
import { lockSelf } from '../own-account/self';
import { lockAccess, RoleCatalogue } from '../roles/role-catalogue';
import { UserEntity } from '../users/user.entity';
import { ApiKeyEntity } from './api-key.entity';
import { accessRightsOf, KEPT_BY, revokeKeysOfLeavers } from './keepers';

type Keys = typeof apiKeys;

function showKey(key: ApiKeyEntity, { caller, today }: Context): ApiKey {
  const status = key.statusOn(today);
  return {
    ...key,
    status,
    actions: status === 'active' && holds(caller, 'api-key.write') ? ['revoke', 'hand-over'] : [],
  };
}

/** Returns the secret, of which the key keeps only a digest. */
function giveSecret(key: ApiKeyEntity, { keys }: Context): string {
  const secret = `${API_KEY_PREFIX}${randomBytes(32).toString('base64url')}`;
  assign(key, { digest: keys.digest(API_KEY_DIGEST, secret), ending: secret.slice(-4) });
  return secret;
}

/** With a keeper who may do less than the key, the program that uses it would begin to fail. */
function assertCanKeep(keeper: UserEntity, key: ApiKeyEntity, book: RoleCatalogue): void {
  const rights = accessRightsOf(key, keeper, book);
  const keepsAll =
    rights?.permissions.length === book.permissionsOf([key.role]).length &&
    rights.divisionIds.length === key.divisionIds.length &&
    !isLimitedToVessels(rights);
  if (keepsAll) return;
  const detail = `${keeper.name} may do or see less than ${key.name} does. Choose someone with at least its access.`;
  throw refused('beyond-keeper', detail, 'userId');
}

@Controller()
export class ApiKeyHandlers {
  @Handles(apiKeys.list)
  list(input: Input<Keys['list']>, call: Call): Promise<Page<ApiKey>> {
    const { caller, today } = call;
    const query = call.db.createQueryBuilder(ApiKeyEntity, 'record').setParameters({ today });
    withinSharedReach(query, caller, 'record.division_ids', 'CAST(ARRAY[] AS uuid[])');
    search(query, input.q, ['record.name']);
    filter(query, {
      '(NOT record.revoked AND record.expires_on >= :today) = :value': input.active,
      [KEPT_BY]: input.keeperId,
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
    const key = assign(new ApiKeyEntity(), {
      ...draft,
      divisionIds: [...new Set(divisionIds ?? work.caller.divisionIds)],
      createdBy,
      keeper: createdBy,
    });
    const secret = giveSecret(key, work);
    (await RoleCatalogue.read(work)).assertGrantable(work.caller, [key.role], 'role');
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

  @Handles(apiKeys.handOver)
  async handOver({ userId, ...which }: Input<Keys['handOver']>, work: UnitOfWork): Promise<Output<Keys['handOver']>> {
    await lockAccess(work);
    // The caller is shown the new secret, so this takes all that making the key would.
    await lockSelf(work);
    const key = await work.lock(ApiKeyEntity, which);
    const book = await RoleCatalogue.read(work);
    book.assertGrantable(work.caller, [key.role], 'id');
    assertWithinOwnDivisions(work.caller, key.divisionIds);
    if (key.statusOn(work.today) !== 'active') throw refused('wrong-state', `${key.name} has ended. Make a new key.`);

    const keeper = usable(await select(work.db, UserEntity, { id: userId }).getOne(), 'user', 'userId');
    assertCanKeep(keeper, key, book);
    const secret = giveSecret(assign(key, { keeper: personOf(keeper) }), work);
    return { ...showKey(await work.save(key, 'handed-over'), work), key: secret };
  }

  /** Deactivation revokes keys at once. This is for those whose keeper left under release 0.1.0, which did not. */
  @Scheduled({ name: 'revoke-keys-of-leavers', every: { days: 1 } })
  revokeLeftOver(call: Call): Promise<void> {
    return call.commit(['ApiKey'], revokeKeysOfLeavers);
  }

  @Handles(apiKeys.resolveCaller)
  async resolveCaller({ digest }: Input<Keys['resolveCaller']>, call: Call): Promise<Caller | null> {
    const key = await select(call.db, ApiKeyEntity, { digest }).getOne();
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

import {
  type Caller,
  type Delegation,
  delegations,
  holds,
  type Input,
  isLimitedToDivisions,
  type Page,
  type Person,
} from '@fairlead/contracts';
import {
  assign,
  type Call,
  conflict,
  type Context,
  filter,
  forbidden,
  Handles,
  paginate,
  refused,
  search,
  select,
  type UnitOfWork,
  usable,
  withinSharedReach,
} from '@fairlead/service-kit';
import { Controller } from '@nestjs/common';
import { LessThanOrEqual, MoreThanOrEqual } from 'typeorm';
import { RoleCatalogue } from '../roles/role-catalogue';
import { UserEntity } from '../users/user.entity';
import { DelegationEntity } from './delegation.entity';

type Delegations = typeof delegations;

function mayArrange(caller: Caller, approverId: string): boolean {
  return holds(caller, 'delegation.write') && (approverId === caller.id || holds(caller, 'user.write'));
}

function assertMayArrange(caller: Caller, approverId: string): void {
  if (!mayArrange(caller, approverId)) {
    throw forbidden('not-your-delegation', 'Only the approver or an administrator can arrange this delegation.');
  }
}

function show(delegation: DelegationEntity, { caller, today }: Context): Delegation {
  const status = delegation.statusOn(today);
  const stands = status === 'planned' || status === 'active';
  return { ...delegation, status, actions: stands && mayArrange(caller, delegation.approverId) ? ['revoke'] : [] };
}

@Controller()
export class DelegationHandlers {
  @Handles(delegations.list)
  list(input: Input<Delegations['list']>, call: Call): Promise<Page<Delegation>> {
    const query = call.db.createQueryBuilder(DelegationEntity, 'delegation');
    withinSharedReach(query, call.caller, 'delegation.division_ids', 'delegation.vessel_asset_ids');
    search(query, input.q, ['delegation.approver_name', 'delegation.delegate_name']);
    filter(query, {
      'NOT delegation.revoked AND delegation.ends_on >= :value': input.current ? call.today : undefined,
    });
    return paginate(call, query, input, {
      sorts: { startsOn: 'delegation.starts_on' },
      toRow: (row) => show(row, call),
    });
  }

  @Handles(delegations.delegates)
  async delegates(input: Input<Delegations['delegates']>, call: Call): Promise<Page<Person>> {
    const query = call.db.createQueryBuilder(UserEntity, 'person').where('person.active');
    search(query, input.q, ['person.name']);
    filter(query, {
      'person.roles && :value': (await RoleCatalogue.read(call)).granting('delegation.write'),
      "person.division_ids && :value OR person.division_ids = '{}'": isLimitedToDivisions(call.caller)
        ? call.caller.divisionIds
        : undefined,
    });
    return paginate(call, query, input, { sorts: { name: 'person.name' }, toRow: (person) => person });
  }

  @Handles(delegations.create)
  async create(input: Input<Delegations['create']>, work: UnitOfWork): Promise<Delegation> {
    const { approverId = work.caller.id, delegateId, startsOn = work.today, endsOn } = input;
    assertMayArrange(work.caller, approverId);
    if (delegateId === approverId) {
      throw refused('own-delegate', 'Choose someone other than the approver.', 'delegateId');
    }
    if (endsOn < startsOn || endsOn < work.today) {
      throw refused('empty-period', "The last day can't be in the past, or before the first.", 'endsOn');
    }

    const approver = usable(await work.lock(UserEntity, { id: approverId }), 'user', 'approverId');
    const delegate = usable(await select(work.db, UserEntity, { id: delegateId }).getOne(), 'user', 'delegateId');
    if (!(await RoleCatalogue.read(work)).permissionsOf(delegate.roles).includes('delegation.write')) {
      throw refused(
        'not-an-approver',
        `${delegate.name} has no role that approves. Choose someone who has.`,
        'delegateId',
      );
    }
    await assertNoOtherStandIn(work, approverId, startsOn, endsOn);

    const delegation = assign(new DelegationEntity(), {
      approverId,
      approverName: approver.name,
      delegateId,
      delegateName: delegate.name,
      startsOn,
      endsOn,
      divisionIds: [...new Set([...approver.divisionIds, ...delegate.divisionIds])],
      vesselAssetIds: [...new Set([...approver.vesselAssetIds, ...delegate.vesselAssetIds])],
    });
    return show(await work.save(delegation, 'created', 'permission-change'), work);
  }

  @Handles(delegations.revoke)
  async revoke(input: Input<Delegations['revoke']>, work: UnitOfWork): Promise<Delegation> {
    const delegation = await work.lock(DelegationEntity, input);
    assertMayArrange(work.caller, delegation.approverId);
    delegation.revoked = true;
    return show(await work.save(delegation, 'revoked', 'permission-change'), work);
  }
}

async function assertNoOtherStandIn({ db }: Context, approverId: string, from: string, to: string): Promise<void> {
  const other = await select(db, DelegationEntity, {
    approverId,
    revoked: false,
    startsOn: LessThanOrEqual(to),
    endsOn: MoreThanOrEqual(from),
  })
    .limit(1)
    .getOne();
  if (other) {
    const standing = `${other.delegateName} already stands in from ${other.startsOn} to ${other.endsOn}`;
    throw conflict('overlapping-delegation', `${standing}. Revoke that, or choose other days.`, 'startsOn');
  }
}

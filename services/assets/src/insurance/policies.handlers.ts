import { type Input, insurancePolicies, type Policy, type PolicyDraft, reaches } from '@fairlead/contracts';
import { toAmount } from '@fairlead/money';
import {
  after,
  assertInOrder,
  assign,
  type Call,
  clock,
  conflict,
  forbidden,
  Handles,
  known,
  notFound,
  personOf,
  refused,
  Scheduled,
  select,
  type UnitOfWork,
} from '@fairlead/service-kit';
import { Controller } from '@nestjs/common';
import { In } from 'typeorm';
import { companyOf, isSetUp } from '../company/copied-company.entity';
import { AssetEntity, inUse } from '../register/asset.entity';
import { findNamed } from '../register/references';
import { showPolicy } from './policies.queries';
import { ClaimEntity, PolicyEntity } from './policy.entity';
import { judgeOpenRenewals, judgeRenewalsAround, lockPolicies } from './renewals';

type Update = Input<typeof insurancePolicies.update>;
type ClaimChanges = Omit<Input<typeof insurancePolicies.updateClaim>, 'id' | 'version' | 'claimId'>;

@Controller()
export class PolicyHandlers {
  @Handles(insurancePolicies.create)
  create(draft: PolicyDraft, work: UnitOfWork): Promise<Policy> {
    return savePolicy(work, new PolicyEntity(), draft);
  }

  @Handles(insurancePolicies.update)
  async update({ id, version, ...changes }: Update, work: UnitOfWork): Promise<Policy> {
    return savePolicy(work, await lockOwnPolicy(work, { id, version }), changes);
  }

  @Handles(insurancePolicies.renew)
  async renew({ id, version, ...changes }: Update, work: UnitOfWork): Promise<Policy> {
    const old = await lockOwnPolicy(work, { id, version });
    if (old.renewedById) throw conflict('wrong-state', `Policy ${old.number} has been renewed. Renew its successor.`);

    const { number, insurer, kind, sumInsured, premium, deductible } = old;
    const { startsOn = after(old.endsOn, { days: 1 }) } = changes;
    if (startsOn <= old.startsOn) throw refused('not-later', `Give a date after ${old.startsOn}.`, 'startsOn');
    const inService = await select(work.db, AssetEntity, { id: In(old.assetIds), active: true }).getMany();
    const { assetIds = inService.map((asset) => asset.id), endsOn = after(startsOn, { years: 1, days: -1 }) } = changes;
    if (assetIds.length === 0) throw refused('retired-asset', 'All of its assets are retired.', 'assetIds');

    const next = assign(new PolicyEntity(), {
      number,
      insurer,
      kind,
      sumInsured,
      premium,
      deductible,
      insuredValues: old.insuredValues,
    });
    const renewal = await savePolicy(work, next, { ...changes, startsOn, endsOn, assetIds });
    await work.save(assign(old, { renewedById: next.id }), 'renewed');
    await judgeRenewalsAround(work, old);
    return renewal;
  }

  @Handles(insurancePolicies.withdraw)
  async withdraw(input: Input<typeof insurancePolicies.withdraw>, work: UnitOfWork): Promise<Policy> {
    const policy = await lockOwnPolicy(work, input);
    await work.save(assign(policy, { withdrawn: true, reason: input.reason }), 'withdrawn');
    const earlier = await work.lockAll(PolicyEntity, { renewedById: policy.id });
    await work.saveAll(earlier.map((each) => assign(each, { renewedById: policy.renewedById })));
    await judgeRenewalsAround(work, policy);
    return showPolicy(work, policy);
  }

  @Handles(insurancePolicies.claim)
  async claim({ id, version, ...draft }: Input<typeof insurancePolicies.claim>, work: UnitOfWork): Promise<Policy> {
    const policy = await lockOwnPolicy(work, { id, version });
    const claim = new ClaimEntity();
    policy.lines.push(claim);
    await setClaim(work, policy, claim, draft);
    return showPolicy(work, await work.save(policy, 'claimed-on'));
  }

  @Handles(insurancePolicies.updateClaim)
  async updateClaim(input: Input<typeof insurancePolicies.updateClaim>, work: UnitOfWork): Promise<Policy> {
    const { id, version, claimId, ...changes } = input;
    const policy = await lockOwnPolicy(work, { id, version });
    const claim = policy.lines.find((line) => line.id === claimId);
    if (!claim) throw notFound();
    await setClaim(work, policy, claim, changes);
    return showPolicy(work, await work.save(policy));
  }

  @Scheduled({ name: 'judge-renewals', every: { hours: 1 } })
  async judgeRenewals(call: Call): Promise<void> {
    if (!(await isSetUp(call))) return;
    const today = clock.today((await companyOf(call)).timeZone);
    await call.commit(['Cover'], (work) => judgeOpenRenewals(work, today));
  }
}

/** A limited user sees a fleet's policy, but changes only one that covers nothing beyond their divisions. */
export async function lockOwnPolicy(work: UnitOfWork, input: { id: string; version?: number }): Promise<PolicyEntity> {
  await lockPolicies(work);
  const policy = await work.lock(PolicyEntity, input);
  if (policy.withdrawn) throw conflict('wrong-state', `Policy ${policy.number} is withdrawn. Add a new one.`);
  const assets = await select(work.db, AssetEntity, { id: In(policy.assetIds) }).getMany();
  if (assets.every((asset) => reaches(work.caller, asset.describe()))) return policy;
  throw forbidden('other-division', 'This policy covers assets outside your divisions, so you cannot change it.');
}

/** A policy that has ended is how its kind is known to be missed. */
function assertKeepsItsKind({ today }: UnitOfWork, policy: PolicyEntity, changes: Partial<PolicyDraft>): void {
  const { kind = policy.kind, assetIds = policy.assetIds } = changes;
  if (policy.version === 0 || policy.endsOn >= today) return;
  if (kind === policy.kind && policy.assetIds.every((id) => assetIds.includes(id))) return;
  const remedy = 'If it was entered wrongly, withdraw it. To do without this cover, choose Drop a kind on the asset.';
  const detail = `Policy ${policy.number} has ended, so it keeps its kind and its assets. ${remedy}`;
  throw refused('policy-ended', detail, kind === policy.kind ? 'assetIds' : 'kind');
}

/** An asset that leaves the policy takes its value along. */
function setInsuredValues(policy: PolicyEntity, given: PolicyDraft['insuredValues'], currency: string): void {
  given?.forEach(({ assetId }, index) => {
    if (policy.assetIds.includes(assetId)) return;
    throw refused('outside-cover', 'This asset is not on the policy. Add it first.', `insuredValues.${index}.assetId`);
  });
  const values = new Map((given ?? policy.insuredValues).map(({ assetId, value }) => [assetId, value]));
  policy.insuredValues = policy.assetIds.flatMap((assetId) => {
    const value = values.get(assetId);
    return value ? { assetId, value: toAmount(value, currency) } : [];
  });
}

export async function savePolicy(
  work: UnitOfWork,
  policy: PolicyEntity,
  changes: Partial<PolicyDraft>,
): Promise<Policy> {
  assertKeepsItsKind(work, policy, changes);
  const { assetIds, insuredValues, sumInsured, premium, deductible, ...terms } = changes;
  const currency = work.caller.company.baseCurrency;
  assign(policy, {
    ...terms,
    sumInsured: sumInsured && toAmount(sumInsured, currency),
    premium: premium && toAmount(premium, currency),
    deductible: deductible && toAmount(deductible, currency),
    owner: policy.version === 0 ? personOf(work.caller) : undefined,
  });
  assertInOrder(policy.period, 'endsOn');

  if (assetIds) {
    const found = await findNamed(work, AssetEntity, { ids: assetIds });
    const assets = [...new Set(assetIds)].map((id) => {
      const asset = found.find((each) => each.id === id);
      return policy.assetIds.includes(id) ? known(asset, 'asset', 'assetIds') : inUse(asset, 'assetIds');
    });
    policy.covers(assets);
  }
  setInsuredValues(policy, insuredValues, currency);
  await judgeRenewalsAround(work, await work.save(policy));
  return showPolicy(work, await work.get(PolicyEntity, policy.id));
}

async function setClaim(
  work: UnitOfWork,
  policy: PolicyEntity,
  claim: ClaimEntity,
  changes: ClaimChanges,
): Promise<void> {
  const { claimed, paid, date, ...facts } = changes;
  const currency = work.caller.company.baseCurrency;
  assign(claim, {
    ...facts,
    date: date && work.dateUpToToday(date),
    claimed: claimed && toAmount(claimed, currency),
    paid: paid === undefined ? undefined : toAmount(paid ?? '0', currency),
  });

  if (claim.date < policy.startsOn || claim.date > policy.endsOn) {
    const detail = `This policy runs from ${policy.startsOn} to ${policy.endsOn}. Claim on the one in force that day.`;
    throw refused('outside-cover', detail, 'date');
  }
  if (!changes.assetId) return;
  const [found] = await findNamed(work, AssetEntity, { ids: [changes.assetId] });
  const asset = known(found, 'asset', 'assetId');
  if (!asset.lineage.some((id) => policy.assetIds.includes(id))) {
    throw refused('outside-cover', `This policy does not cover ${asset.label}.`, 'assetId');
  }
}

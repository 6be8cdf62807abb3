import {
  type Caller,
  holds,
  type Input,
  isLimited,
  type Page,
  type Requirement,
  type RequirementDraft,
  requirements,
} from '@fairlead/contracts';
import {
  assign,
  type Call,
  filter,
  Handles,
  known,
  paginate,
  refused,
  search,
  select,
  type UnitOfWork,
  usable,
} from '@fairlead/service-kit';
import { Controller } from '@nestjs/common';
import { findVessel, vesselsInReach } from '../vessels/vessel.entity';
import { assertMaySetRules } from './fleet-wide';
import { CertificateTypeEntity, RankEntity, RequirementEntity } from './qualification.entities';

type Update = Input<typeof requirements.update>;

function showRequirement(requirement: RequirementEntity, ranks: RankEntity[], caller: Caller): Requirement {
  const mayChange = holds(caller, 'marine-rule.write') && (requirement.vesselId !== null || !isLimited(caller));
  return {
    ...requirement,
    ranks: ranks.filter(({ id }) => requirement.rankIds.includes(id)),
    actions: mayChange ? ['edit', 'remove'] : [],
  };
}

@Controller()
export class RequirementHandlers {
  @Handles(requirements.list)
  async list(input: Input<typeof requirements.list>, call: Call): Promise<Page<Requirement>> {
    const ranks = await select(call.db, RankEntity).orderBy('record.name').getMany();
    const vesselIds = (await vesselsInReach(call).getMany()).map(({ id }) => id);
    const query = call.db
      .createQueryBuilder(RequirementEntity, 'rule')
      .innerJoin(CertificateTypeEntity, 'type', 'type.id = rule.type_id');
    search(query, input.q, ['type.code', 'type.name']);
    filter(query, {
      'rule.type_id = :value': input.typeId,
      'rule.vessel_id IS NULL OR rule.vessel_id = ANY(:value)': vesselIds,
    });
    return paginate(call, query, input, {
      sorts: { type: 'type.name' },
      toRow: (requirement) => showRequirement(requirement, ranks, call.caller),
    });
  }

  @Handles(requirements.create)
  create(draft: RequirementDraft, work: UnitOfWork): Promise<Requirement> {
    return saveRequirement(work, new RequirementEntity(), draft);
  }

  @Handles(requirements.update)
  async update({ id, version, ...changes }: Update, work: UnitOfWork): Promise<Requirement> {
    return saveRequirement(work, await lockRequirement(work, { id, version }), changes);
  }

  @Handles(requirements.remove)
  async remove(input: Input<typeof requirements.remove>, work: UnitOfWork): Promise<Record<string, never>> {
    await work.remove(await lockRequirement(work, input));
    return {};
  }
}

async function lockRequirement(work: UnitOfWork, input: { id: string; version?: number }): Promise<RequirementEntity> {
  const requirement = await work.lock(RequirementEntity, input);
  if (requirement.vesselId === null) assertMaySetRules(work.caller);
  return requirement;
}

async function saveRequirement(
  work: UnitOfWork,
  requirement: RequirementEntity,
  changes: Partial<RequirementDraft>,
): Promise<Requirement> {
  const { typeId, rankIds, vesselId, vesselType } = assign(requirement, changes);
  if (vesselId && vesselType) throw refused('two-scopes', 'Name a type of vessel or one vessel, not both.', 'vesselId');
  if (vesselId === null) assertMaySetRules(work.caller);

  const ranks = await select(work.db, RankEntity).orderBy('record.name').getMany();
  const ranksById = new Map(ranks.map((rank) => [rank.id, rank]));
  rankIds.forEach((id) => known(ranksById.get(id), 'rank', 'rankIds'));
  const vessel = vesselId === null ? null : known(await findVessel(work, vesselId), 'vessel', 'vesselId');
  assign(requirement, {
    typeName: usable(await select(work.db, CertificateTypeEntity, { id: typeId }).getOne(), 'type', 'typeId').name,
    vesselName: vessel?.name ?? null,
    vesselAssetId: vessel?.assetId ?? null,
    divisionId: vessel?.divisionId ?? null,
  });
  return showRequirement(await work.save(requirement), ranks, work.caller);
}

import {
  type CertificateType,
  certificateTypeImport,
  certificateTypes,
  type Input,
  type Post,
  type Rank,
  rankImport,
  ranks,
} from '@fairlead/contracts';
import {
  assign,
  type BatchOf,
  CodeIndex,
  type Context,
  type EntityClass,
  Handles,
  type ImportCounts,
  importMasters,
  Imports,
  known,
  type MasterEntity,
  refused,
  saveMaster,
  select,
  showMaster,
  type UnitOfWork,
} from '@fairlead/service-kit';
import { Controller } from '@nestjs/common';
import { CrewMemberEntity } from '../crew/crew-member.entity';
import { settleDocuments } from '../documents/settling';
import { VesselEntity } from '../vessels/vessel.entity';
import { Hierarchy } from './hierarchy';
import { assertMaySetRules } from './fleet-wide';
import { CertificateTypeEntity, RankEntity } from './qualification.entities';

type Step = MasterEntity & { coversIds: string[] };

@Controller()
export class QualificationHandlers {
  @Handles(ranks.create)
  createRank(draft: Input<typeof ranks.create>, work: UnitOfWork): Promise<Rank> {
    return saveRank(work, assign(new RankEntity(), draft));
  }

  @Handles(ranks.update)
  async updateRank({ id, version, ...changes }: Input<typeof ranks.update>, work: UnitOfWork): Promise<Rank> {
    return saveRank(work, assign(await work.lock(RankEntity, { id, version }), changes));
  }

  @Handles(certificateTypes.create)
  createType(draft: Input<typeof certificateTypes.create>, work: UnitOfWork): Promise<CertificateType> {
    return saveType(work, assign(new CertificateTypeEntity(), draft));
  }

  @Handles(certificateTypes.update)
  async updateType(input: Input<typeof certificateTypes.update>, work: UnitOfWork): Promise<CertificateType> {
    const { id, version, ...changes } = input;
    return saveType(work, assign(await work.lock(CertificateTypeEntity, { id, version }), changes));
  }

  @Imports(rankImport)
  async importRanks(batch: BatchOf<typeof rankImport>, work: UnitOfWork): Promise<ImportCounts> {
    const idsOf = await lowerSteps(batch, work, RankEntity, 'rank');
    return importMasters(batch, work, RankEntity, (rank, { coversCodes }) =>
      saveRank(work, assign(rank, { coversIds: idsOf(coversCodes) })),
    );
  }

  @Imports(certificateTypeImport)
  async importTypes(batch: BatchOf<typeof certificateTypeImport>, work: UnitOfWork): Promise<ImportCounts> {
    const idsOf = await lowerSteps(batch, work, CertificateTypeEntity, 'type');
    return importMasters(batch, work, CertificateTypeEntity, (type, { coversCodes, ...rules }) =>
      saveType(work, assign(type, { ...rules, code: type.code, coversIds: idsOf(coversCodes) })),
    );
  }
}

/** A file lists the highest first, as a rule, so a row waits for the lower ones that it covers. */
async function lowerSteps(
  batch: Pick<BatchOf<typeof rankImport>, 'rowValues' | 'putOff'>,
  work: UnitOfWork,
  entity: EntityClass<Step>,
  noun: string,
): Promise<(codes?: string[]) => string[] | undefined> {
  const covered = batch.rowValues.flatMap(({ coversCodes = [] }) => coversCodes);
  const steps = await CodeIndex.load(work, entity, covered);
  batch.putOff(({ coversCodes = [] }) => coversCodes.some((code) => !steps.get(code)));
  return (codes) => codes?.map((code) => steps.known(code, noun, 'coversCodes').id);
}

async function saveRank(work: UnitOfWork, rank: RankEntity): Promise<Rank> {
  const { id, name, competencyId } = rank;
  if (competencyId)
    known(await select(work.db, CertificateTypeEntity, { id: competencyId }).getOne(), 'type', 'competencyId');
  const saved = await saveStep(work, RankEntity, rank);
  await renameInPosts(work, { rankId: id }, { rankName: name });
  return saved;
}

/** A safe manning table holds the names of its ranks and certificates. */
async function renameInPosts(work: UnitOfWork, naming: Partial<Post>, name: Partial<Post>): Promise<void> {
  const vessels = await work.lockAll(VesselEntity, 'record.posts @> :posts', { posts: JSON.stringify([naming]) });
  for (const post of vessels.flatMap(({ posts }) => posts)) {
    if (post.rankId === naming.rankId || post.certificateTypeId === naming.certificateTypeId) assign(post, name);
  }
  await work.saveAll(vessels, 'followed-a-name');
}

/** The documents that have no printed expiry follow a change of the usual validity. */
async function saveType(work: UnitOfWork, type: CertificateTypeEntity): Promise<CertificateType> {
  if (type.neverExpires && type.validityMonths !== null) {
    throw refused('two-validities', 'A type either has a validity or never expires. Choose one.', 'validityMonths');
  }
  const saved = await saveStep(work, CertificateTypeEntity, type);
  await renameInPosts(work, { certificateTypeId: type.id }, { certificateTypeName: type.name });
  const holders = 'record.id IN (SELECT crew_id FROM crew_documents WHERE type_id = :id)';
  await settleDocuments(work, await work.lockAll(CrewMemberEntity, holders, { id: type.id }));
  return saved;
}

async function saveStep<Entity extends Step>(
  work: UnitOfWork,
  entity: EntityClass<Entity>,
  step: Entity,
): Promise<Entity & { actions: string[] }> {
  assertMaySetRules(work.caller);
  step.coversIds = [...new Set(step.coversIds)];
  if (step.coversIds.length > 0) await assertLower(work, entity, step);
  return showMaster(await saveMaster(work, step), work.caller, 'marine-rule.write');
}

async function assertLower({ db }: Context, entity: EntityClass<Step>, step: Step): Promise<void> {
  const ladder = new Hierarchy(await select(db, entity).getMany());
  for (const lowerId of step.coversIds) {
    const found = ladder.all.find(({ id }) => id === lowerId);
    const lower = known(found, step.describe().type, 'coversIds');
    if (ladder.covers(lowerId, step.id)) {
      throw refused('circular-ladder', `${lower.name} is not below ${step.name}. Take it off the list.`, 'coversIds');
    }
  }
}

import { type Caller, type CertificateType, certificateTypes, type Input, type Rank, ranks } from '@fairlead/contracts';
import {
  assign,
  type Context,
  type EntityClass,
  Handles,
  known,
  type MasterEntity,
  refused,
  saveMaster,
  showMaster,
  type UnitOfWork,
} from '@fairlead/service-kit';
import { Controller } from '@nestjs/common';
import { CrewMemberEntity } from '../crew/crew-member.entity';
import { settleDocuments } from '../documents/settling';
import { Ladder } from './ladder';
import { assertMaySetRules } from './marine-rules.handlers';
import { CertificateTypeEntity, RankEntity } from './qualification.entities';

type Step = MasterEntity & { coversIds: string[] };

export const fleetWide = { assertMayChange: (_rule: object, caller: Caller): void => assertMaySetRules(caller) };

@Controller()
export class QualificationHandlers {
  @Handles(ranks.create)
  createRank(draft: Input<typeof ranks.create>, work: UnitOfWork): Promise<Rank> {
    return saveStep(work, RankEntity, assign(new RankEntity(), draft));
  }

  @Handles(ranks.update)
  async updateRank({ id, version, ...changes }: Input<typeof ranks.update>, work: UnitOfWork): Promise<Rank> {
    return saveStep(work, RankEntity, assign(await work.lock(RankEntity, { id, version }), changes));
  }

  @Handles(certificateTypes.create)
  createType(draft: Input<typeof certificateTypes.create>, work: UnitOfWork): Promise<CertificateType> {
    return saveType(work, assign(new CertificateTypeEntity(), draft));
  }

  /** The documents that have no printed expiry follow a change of the usual validity. */
  @Handles(certificateTypes.update)
  async updateType(input: Input<typeof certificateTypes.update>, work: UnitOfWork): Promise<CertificateType> {
    const { id, version, ...changes } = input;
    const type = await saveType(work, assign(await work.lock(CertificateTypeEntity, { id, version }), changes));
    const holders = 'record.id IN (SELECT crew_id FROM crew_documents WHERE type_id = :id)';
    await settleDocuments(work, await work.lockAll(CrewMemberEntity, holders, { id }));
    return type;
  }
}

function saveType(work: UnitOfWork, type: CertificateTypeEntity): Promise<CertificateType> {
  if (type.neverExpires && type.validityMonths !== null) {
    throw refused('two-validities', 'A type either has a validity or never expires. Choose one.', 'validityMonths');
  }
  return saveStep(work, CertificateTypeEntity, type);
}

async function saveStep<Entity extends Step>(
  work: UnitOfWork,
  entity: EntityClass<Entity>,
  step: Entity,
): Promise<Entity & { actions: string[] }> {
  assertMaySetRules(work.caller);
  step.coversIds = [...new Set(step.coversIds)];
  await assertLower(work, entity, step);
  return showMaster(await saveMaster(work, step), work.caller, 'marine-rule.write');
}

async function assertLower({ db }: Context, entity: EntityClass<Step>, step: Step): Promise<void> {
  const ladder = new Ladder(await db.find(entity));
  for (const lowerId of step.coversIds) {
    const found = ladder.all.find(({ id }) => id === lowerId);
    const lower = known(found, step.describe().type, 'coversIds');
    if (ladder.covers(lowerId, step.id)) {
      throw refused('circular-ladder', `${lower.name} is not below ${step.name}. Take it off the list.`, 'coversIds');
    }
  }
}

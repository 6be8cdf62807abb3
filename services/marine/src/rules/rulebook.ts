import type { Post, VesselType } from '@fairlead/contracts';
import { type Context, select } from '@fairlead/service-kit';
import { Hierarchy } from './hierarchy';
import { limitsOf, type MarineRulesEntity } from './marine-rules.entity';
import { CertificateTypeEntity, RankEntity, RequirementEntity } from './qualification.entities';

interface Ship {
  id: string;
  type: VesselType;
}

export interface Need {
  typeId: string;
  mandatory: boolean;
}

export function bindsRank({ rankIds }: RequirementEntity, rankId: string | null): boolean {
  return rankIds.length === 0 || (rankId !== null && rankIds.includes(rankId));
}

/** All the rules about people, read once for a request. */
export class Rulebook {
  private constructor(
    readonly limits: MarineRulesEntity,
    readonly ranks: Hierarchy<RankEntity>,
    readonly types: Hierarchy<CertificateTypeEntity>,
    private readonly requirements: RequirementEntity[],
  ) {}

  static async load(context: Context): Promise<Rulebook> {
    const { db } = context;
    const requirements = await select(db, RequirementEntity).orderBy('record.id').getMany();
    const types = new Hierarchy(await select(db, CertificateTypeEntity).orderBy('record.code').getMany());
    const inForce = requirements.filter(({ typeId }) => types.get(typeId).active);
    return new Rulebook(await limitsOf(context), new Hierarchy(await select(db, RankEntity).getMany()), types, inForce);
  }

  /** With no vessel, those of the whole fleet. */
  requirementsOn(vessel: Ship | undefined): RequirementEntity[] {
    return this.requirements.filter(
      ({ vesselId, vesselType }) =>
        (vesselId === null || vesselId === vessel?.id) && (vesselType === null || vesselType === vessel?.type),
    );
  }

  /** What each holder of a rank must have. Where two requirements name one certificate, the stricter counts. */
  needsOf(rankId: string | null, vessel: Ship | undefined): Need[] {
    const own = this.requirementsOn(vessel).filter((each) => each.atLeast === null && bindsRank(each, rankId));
    return this.types.all.flatMap(({ id: typeId }) => {
      const naming = own.filter((requirement) => requirement.typeId === typeId);
      return naming.length > 0 ? { typeId, mandatory: naming.some(({ mandatory }) => mandatory) } : [];
    });
  }

  /**
   * The certificates without which nobody fills a post, whatever they were assigned as: the one that it names, its
   * rank's competency unless it names another, and each competency that is required of that rank.
   */
  certificatesFor({ rankId, certificateTypeId: named }: Post, vessel: Ship): string[] {
    const categoryOf = (typeId: string): string => this.types.get(typeId).category;
    const usual = named && categoryOf(named) === 'competency' ? null : this.ranks.get(rankId).competencyId;
    const required = this.requirementsOn(vessel)
      .filter((each) => each.mandatory && each.atLeast === null && each.rankIds.includes(rankId))
      .filter(({ typeId }) => categoryOf(typeId) === 'competency');
    return [...new Set([named ?? [], usual ?? [], required.map(({ typeId }) => typeId)].flat())];
  }

  /** What a post requires beyond the one that someone was assigned to, and so was vetted for. */
  furtherNeeds(postId: string, assignedId: string, vessel: Ship): string[] {
    if (postId === assignedId) return [];
    const mandatoryFor = (rankId: string): string[] =>
      this.needsOf(rankId, vessel).flatMap(({ typeId, mandatory }) => (mandatory ? typeId : []));
    const vetted = mandatoryFor(assignedId);
    return mandatoryFor(postId).filter((typeId) => !vetted.includes(typeId));
  }
}

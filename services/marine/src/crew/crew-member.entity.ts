import type { Caller, Reach, RecordDescription } from '@fairlead/contracts';
import {
  Bookkeeping,
  type Context,
  Joined,
  MasterEntity,
  RestrictedTo,
  type Select,
  withinSharedReach,
} from '@fairlead/service-kit';
import { Column, Entity } from 'typeorm';

export const PERSONAL = 'crew-personal.read';

/** Where someone works. Their documents and rest hours carry a copy. */
export interface Posting {
  divisionId: string | null;
  vesselAssetIds: string[];
}

/** Someone with no division is shared by all of them. Aboard, only those with a trip on her are seen. */
export function crewReach({ divisionId, vesselAssetIds }: Posting): Reach {
  return { divisionIds: divisionId === null ? null : [divisionId], vesselAssetIds };
}

/** The same for a list. */
export function withinCrew(query: Select, caller: Caller): void {
  const { alias } = query;
  withinSharedReach(query, caller, `nullif(ARRAY[${alias}.division_id], '{NULL}')`, `${alias}.vessel_asset_ids`);
}

@Entity('crew')
export class CrewMemberEntity extends MasterEntity implements Posting {
  @Column('text') firstName!: string;
  @Column('text') lastName!: string;
  @Column('uuid', { nullable: true }) rankId: string | null = null;
  @Joined('ranks.code', 'rank_id') rankCode!: string | null;
  @Joined('ranks.name', 'rank_id', { shown: true }) rankName!: string | null;
  @Column('text', { nullable: true }) nationality: string | null = null;
  @Column('uuid', { nullable: true }) divisionId: string | null = null;
  @Joined('copied_names.code', 'division_id') divisionCode!: string | null;
  @Joined('copied_names.name', 'division_id') divisionName!: string | null;
  /** The vessels that they have served on or are planned for. */
  @Column('uuid', { array: true }) @Bookkeeping() vesselAssetIds: string[] = [];
  @Column('date', { nullable: true }) @RestrictedTo(PERSONAL) bornOn: string | null = null;
  @Column('text', { nullable: true }) @RestrictedTo(PERSONAL) email: string | null = null;
  @Column('text', { nullable: true }) @RestrictedTo(PERSONAL) phone: string | null = null;
  @Column('text', { nullable: true }) @RestrictedTo(PERSONAL) address: string | null = null;
  @Column('text', { nullable: true }) @RestrictedTo(PERSONAL) nextOfKin: string | null = null;
  @Column('text', { nullable: true }) @RestrictedTo(PERSONAL) nextOfKinRelation: string | null = null;
  @Column('text', { nullable: true }) @RestrictedTo(PERSONAL) nextOfKinPhone: string | null = null;
  @Column('text', { nullable: true }) @RestrictedTo(PERSONAL) medicalNotes: string | null = null;

  describe(): RecordDescription<'crew-member'> {
    return { type: 'crew-member', label: this.label, ...crewReach(this) };
  }
}

/** The alias is `person`. */
export function crewInReach({ db, caller }: Context): Select<CrewMemberEntity> {
  const query = db.createQueryBuilder(CrewMemberEntity, 'person');
  withinCrew(query, caller);
  return query;
}

export function findCrewMember(context: Context, id: string): Promise<CrewMemberEntity | null> {
  return crewInReach(context).andWhere('person.id = :id', { id }).getOne();
}

import { type Context, CopyEntity, select, unavailable } from '@fairlead/service-kit';
import { Column, Entity } from 'typeorm';

/** A listener has no caller to take the company's settings from. */
@Entity('copied_company')
export class CopiedCompanyEntity extends CopyEntity {
  @Column('text') baseCurrency!: string;
  @Column('text') timeZone!: string;
}

export async function companyOf({ db }: Context): Promise<CopiedCompanyEntity> {
  const copy = await select(db, CopiedCompanyEntity).getOne();
  if (!copy) throw unavailable('service-away', "The company's settings have not arrived yet. Try again shortly.");
  return copy;
}

/** An asset takes its costs along to another vessel. This says where to. */
@Entity('copied_assets')
export class CopiedAssetEntity extends CopyEntity {
  @Column('text') code!: string;
  @Column('text') name!: string;
  @Column('text') kind!: string;
  @Column('uuid', { nullable: true }) divisionId!: string | null;
  @Column('uuid', { nullable: true }) vesselAssetId!: string | null;
  @Column('uuid', { array: true }) ancestorIds!: string[];
}

/** A job takes its costs along to another contract. This says where to. */
@Entity('copied_jobs')
export class CopiedJobEntity extends CopyEntity {
  @Column('text') number!: string;
  @Column('uuid', { nullable: true }) contractId!: string | null;
  @Column('uuid', { nullable: true }) divisionId!: string | null;
  @Column('uuid', { nullable: true }) vesselId!: string | null;
  @Column('uuid', { array: true }) vesselIds!: string[];
}

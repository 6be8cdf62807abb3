import type { CustomFieldDefinition, Numbering, RecordDescription, SignUpPolicy } from '@fairlead/contracts';
import { Bookkeeping, type Context, loadWhere, RecordEntity, Secret } from '@fairlead/service-kit';
import { Column, Entity } from 'typeorm';
import { CustomFieldDefinitions } from '../custom-fields/definitions-column';

@Entity('company')
export class CompanyEntity extends RecordEntity {
  @Column('text') name!: string;
  @Column('text') baseCurrency!: string;
  @Column('text') timeZone!: string;
  @Column('text', { nullable: true }) address: string | null = null;
  @Column('text', { nullable: true }) taxNumber: string | null = null;
  @Column('text') signUp: SignUpPolicy = 'open';
  @Column('text', { array: true }) signUpDomains: string[] = [];
  /** Only the series that were changed. */
  @Column('jsonb') numbering: Numbering = {};
  /** Makes a new logo a change of this record. The picture is kept apart, since every request reads this row. */
  @Column('text', { nullable: true }) @Secret() logoDigest: string | null = null;
  @CustomFieldDefinitions() @Bookkeeping() customFields?: CustomFieldDefinition[];

  describe(): RecordDescription<'company'> {
    return { type: 'company', label: this.name, divisionIds: null };
  }
}

export async function theCompany(context: Context): Promise<CompanyEntity> {
  const company = await theCompanyIfAny(context);
  if (!company) throw new Error('The company has not been set up.');
  return company;
}

/** Null until the company has been set up. */
export async function theCompanyIfAny({ db }: Context): Promise<CompanyEntity | null> {
  const [company = null] = await loadWhere(db, CompanyEntity);
  return company;
}

import type { RecordDescription } from '@fairlead/contracts';
import { type Context, RecordEntity } from '@fairlead/service-kit';
import { Column, Entity } from 'typeorm';

@Entity('company')
export class CompanyEntity extends RecordEntity {
  @Column('text') name!: string;
  @Column('text') baseCurrency!: string;
  @Column('text') timeZone!: string;

  describe(): RecordDescription {
    return { type: 'company', label: this.name, page: '/dashboard/admin', permission: 'user.read', divisionIds: null };
  }
}

export function theCompany({ db }: Context): Promise<CompanyEntity> {
  return db.createQueryBuilder(CompanyEntity, 'company').getOneOrFail();
}

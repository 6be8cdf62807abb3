import type { ApiKey, Expiry, Person, RecordDescription } from '@fairlead/contracts';
import { LatestInstant, RecordEntity, Secret } from '@fairlead/service-kit';
import { Column, Entity } from 'typeorm';

@Entity('api_keys')
export class ApiKeyEntity extends RecordEntity {
  @Column('text') name!: string;
  @Column('text') @Secret() digest!: string;
  @Column('text') ending!: string;
  @Column('text') role!: string;
  @Column('uuid', { array: true }) divisionIds: string[] = [];
  @Column('date') expiresOn!: string;
  @Column('boolean') revoked = false;
  @Column('jsonb') createdBy!: Person;
  @Column('jsonb') keeper!: Person;

  @LatestInstant((key) => `SELECT used_at FROM api_key_uses WHERE api_key_id = ${key}.id`)
  lastUsedAt: string | null = null;

  statusOn(date: string): ApiKey['status'] {
    if (this.revoked) return 'revoked';
    return date > this.expiresOn ? 'expired' : 'active';
  }

  describe(): RecordDescription<'api-key'> {
    const { name, divisionIds, expiresOn, keeper: owner } = this;
    const expiries: Expiry<'api-key'>[] = this.revoked
      ? []
      : [{ key: 'validity', kind: 'api-key', title: name, expiresOn, owner }];
    return { type: 'api-key', label: name, divisionIds, expiries };
  }
}

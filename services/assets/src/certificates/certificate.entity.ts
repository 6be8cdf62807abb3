import { type Expiry, type Person, reachOf, type RecordDescription } from '@fairlead/contracts';
import { Bookkeeping, FOR_EVER, Joined, type Period } from '@fairlead/service-kit';
import { Column, Entity } from 'typeorm';
import type { Cover } from '../insurance/cover';
import { AssetRecordEntity } from '../register/asset-record.entity';

@Entity('fitness_certificates')
export class CertificateEntity extends AssetRecordEntity implements Cover {
  @Column('text') type!: string;
  @Column('text', { nullable: true }) authority: string | null = null;
  @Column('text', { nullable: true }) number: string | null = null;
  @Column('date') issuedOn!: string;
  @Column('date', { nullable: true }) expiresOn: string | null = null;
  @Column('jsonb') owner!: Person;
  /** The next that was issued of its type. */
  @Column('uuid', { nullable: true }) renewedById: string | null = null;
  @Joined('fitness_certificates.issued_on', 'renewed_by_id') replacedOn: string | null = null;
  @Column('boolean') withdrawn = false;
  @Column('jsonb', { nullable: true }) withdrawnBy: Person | null = null;
  @Column('boolean') stillNeeded = false;
  @Column('boolean') @Bookkeeping() assetRetired = false;
  @Column('text', { nullable: true }) reason: string | null = null;
  @Column('text', { nullable: true }) note: string | null = null;

  get period(): Period {
    return { from: this.issuedOn, to: this.expiresOn ?? FOR_EVER };
  }

  get isPast(): boolean {
    return this.renewedById !== null;
  }

  /** The certificates that renew one another have this in common. */
  get series(): string {
    return `${this.assetId} ${this.type.toLowerCase()}`;
  }

  get label(): string {
    return `${this.type} of ${this.assetName}`;
  }

  describe(): RecordDescription<'fitness-certificate'> {
    return {
      type: 'fitness-certificate',
      label: this.label,
      detail: [this.number, this.authority].filter(Boolean).join(', ') || undefined,
      ...reachOf(this),
      expiries: this.expiries(),
    };
  }

  private expiries(): Expiry<'fitness-certificate'>[] {
    const { id, label: title, expiresOn, owner } = this;
    if (expiresOn === null || this.withdrawn || this.renewedById || this.assetRetired) return [];
    return [{ key: 'validity', kind: 'fitness-certificate', title, expiresOn, owner, renewalKeys: [id] }];
  }
}

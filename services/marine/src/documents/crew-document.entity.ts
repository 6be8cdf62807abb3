import type { CertificateCategory, ExpiryBasis, Person, RecordDescription } from '@fairlead/contracts';
import { Bookkeeping, Joined, RecordEntity } from '@fairlead/service-kit';
import { Column, Entity } from 'typeorm';
import { crewReach, PERSONAL, type Posting } from '../crew/crew-member.entity';
import type { Expiring } from './expiry';

@Entity('crew_documents')
export class CrewDocumentEntity extends RecordEntity implements Expiring, Posting {
  @Column('uuid') crewId!: string;
  @Joined('crew.code', 'crew_id') crewCode!: string;
  @Joined('crew.name', 'crew_id') crewName!: string;
  @Column('uuid', { nullable: true }) @Bookkeeping() divisionId: string | null = null;
  @Column('uuid', { array: true }) @Bookkeeping() vesselAssetIds: string[] = [];
  @Column('uuid') typeId!: string;
  @Joined('certificate_types.code', 'type_id') typeCode!: string;
  @Joined('certificate_types.name', 'type_id', { shown: true }) typeName!: string;
  @Column('text') @Bookkeeping() category!: CertificateCategory;
  @Column('text', { nullable: true }) number: string | null = null;
  @Column('text', { nullable: true }) issuer: string | null = null;
  @Column('text', { nullable: true }) flag: string | null = null;
  @Column('uuid', { nullable: true }) endorsesId: string | null = null;
  @Column('date', { nullable: true }) issuedOn: string | null = null;
  @Column('date', { nullable: true }) printedExpiry: string | null = null;
  @Column('boolean') neverExpires = false;
  @Column('date', { nullable: true }) expiresOn: string | null = null;
  @Column('text') @Bookkeeping() basis: ExpiryBasis = 'unknown';
  @Column('jsonb') owner!: Person;
  /** The day on which the next of its series begins, and it ceases to count. */
  @Column('date', { nullable: true }) @Bookkeeping() replacedOn: string | null = null;
  /** The same, by one that was withdrawn since, which revives nothing. */
  @Column('date', { nullable: true }) @Bookkeeping() voidedOn: string | null = null;
  /** Another of its type and flag was issued later, or else lasts longer. */
  @Column('boolean') renewed = false;
  @Column('boolean') withdrawn = false;
  @Column('boolean') @Bookkeeping() holderLeft = false;
  @Column('text', { nullable: true }) reason: string | null = null;
  @Column('text', { nullable: true }) note: string | null = null;

  /** Its trail, files and details take the personal permission. Whether it is valid does not. */
  get isPersonal(): boolean {
    return this.category === 'medical' || this.category === 'identity';
  }

  /** The documents that renew one another have this in common. */
  get series(): string {
    return [this.crewId, this.typeId, this.flag?.toLowerCase()].join(' ');
  }

  describe(): RecordDescription<'crew-document'> {
    const { expiresOn, owner } = this;
    const label = `${this.typeName} of ${this.crewName}`;
    const isFollowed = expiresOn !== null && !this.renewed && !this.withdrawn && !this.holderLeft;
    const renewalKeys = [this.crewId, this.typeId];
    return {
      type: 'crew-document',
      label,
      detail: this.number ?? undefined,
      permission: this.isPersonal ? PERSONAL : undefined,
      ...crewReach(this),
      expiries: isFollowed
        ? [{ key: 'validity', kind: 'crew-document', title: label, expiresOn, owner, renewalKeys }]
        : [],
    };
  }
}

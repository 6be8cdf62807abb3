import {
  type ActionOf,
  type Expiry,
  type IntermediateWindow,
  inWords,
  type Notice,
  notice,
  type Person,
  reachOf,
  type Recipients,
  type RecordDescription,
  shipCertificateNotices,
  type Survey,
  type VesselType,
} from '@fairlead/contracts';
import { Bookkeeping, daysInForce, Joined, MasterEntity, type Period } from '@fairlead/service-kit';
import { Column, Entity } from 'typeorm';
import { VesselRecordEntity } from '../vessels/vessel-record.entity';
import { type Surveyed, type SurveyRules, surveysDue, termOf } from './surveys';

@Entity('ship_certificate_types')
export class ShipCertificateTypeEntity extends MasterEntity implements SurveyRules {
  @Column('integer', { nullable: true }) validityMonths: number | null = null;
  @Column('boolean') annualSurveys = false;
  @Column('boolean') intermediateSurvey = false;
  @Column('text') intermediateWindow: IntermediateWindow = 'either-window';
  @Column('integer') windowMonths = 3;
  @Column('text', { array: true }) requiredOf: VesselType[] = [];

  get surveyRules(): SurveyRules {
    const { annualSurveys, intermediateSurvey, intermediateWindow, windowMonths } = this;
    return { annualSurveys, intermediateSurvey, intermediateWindow, windowMonths };
  }

  describe(): RecordDescription<'ship-certificate-type'> {
    return { type: 'ship-certificate-type', label: this.label, divisionIds: null };
  }
}

@Entity('ship_certificates')
export class ShipCertificateEntity extends VesselRecordEntity implements Surveyed {
  @Column('uuid') typeId!: string;
  @Joined('ship_certificate_types.code', 'type_id') typeCode!: string;
  @Joined('ship_certificate_types.name', 'type_id', { shown: true }) typeName!: string;
  @Column('text', { nullable: true }) place: string | null = null;
  @Column('text', { nullable: true }) number: string | null = null;
  @Column('text', { nullable: true }) authority: string | null = null;
  @Column('date') issuedOn!: string;
  @Column('date', { nullable: true }) expiresOn: string | null = null;
  @Column('jsonb') surveys: Survey[] = [];
  /** Its type's, so that its windows can go on the calendar. It keeps them once it is renewed. */
  @Column('jsonb') @Bookkeeping() surveyRules!: SurveyRules;
  @Column('jsonb') owner!: Person;
  /** The next that was issued in its series. */
  @Column('uuid', { nullable: true }) renewedById: string | null = null;
  @Joined('ship_certificates.issued_on', 'renewed_by_id') replacedOn: string | null = null;
  @Column('boolean') withdrawn = false;
  @Column('jsonb', { nullable: true }) withdrawnBy: Person | null = null;
  @Column('boolean') stillNeeded = false;
  @Column('boolean') @Bookkeeping() laidUp = false;
  @Column('text', { nullable: true }) reason: string | null = null;
  @Column('text', { nullable: true }) note: string | null = null;

  get title(): string {
    return this.place ? `${this.typeName} for ${this.place}` : this.typeName;
  }

  /** The certificates that renew one another have this in common. */
  get series(): string {
    return [this.vesselId, this.typeId, this.place?.toLowerCase()].join(' ');
  }

  get isCurrent(): boolean {
    return !this.withdrawn && this.renewedById === null;
  }

  get inForce(): Period[] {
    return this.withdrawn ? [] : daysInForce(termOf(this), this.replacedOn);
  }

  ofType({ id, code, name, surveyRules }: ShipCertificateTypeEntity): this {
    return Object.assign(this, { typeId: id, typeCode: code, typeName: name, surveyRules });
  }

  describe(): RecordDescription<'ship-certificate'> {
    const label = `${this.title} of ${this.vesselName}`;
    return {
      type: 'ship-certificate',
      label,
      detail: [this.number, this.authority].filter(Boolean).join(', ') || undefined,
      ...reachOf(this),
      expiries: this.expiries(label),
    };
  }

  override notices(_before: object, action: ActionOf<'ship-certificate'>): Notice[] {
    const { stillNeeded, withdrawnBy, title, vesselName, reason } = this;
    if (action !== 'withdrawn' || !stillNeeded || !withdrawnBy) return [];
    const facts = { title, vesselName, by: withdrawnBy.name, reason: reason ?? '' };
    const to: Recipients = { permission: 'ship-certificate.write', exceptIds: [withdrawnBy.id] };
    return [notice(shipCertificateNotices.withdrawn, facts, to)];
  }

  private expiries(label: string): Expiry<'ship-certificate'>[] {
    const { expiresOn, owner } = this;
    if (expiresOn === null || !this.isCurrent || this.laidUp) return [];
    const surveys = surveysDue(this)
      .filter(({ heldOn }) => !heldOn)
      .map(({ kind, windows, lastDay }): Expiry<'ship-certificate'> => {
        const last = windows.at(-1);
        const title = `${inWords(kind)} survey: ${label}`;
        return {
          key: `${kind} ${last?.anniversary ?? 0}`,
          kind: 'survey',
          title,
          opensOn: last?.from,
          expiresOn: lastDay,
          owner,
        };
      });
    return [{ key: 'validity', kind: 'ship-certificate', title: label, expiresOn, owner }, ...surveys];
  }
}

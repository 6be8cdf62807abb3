import {
  type Activity,
  type ContractRate,
  type Expiry,
  type Person,
  printedDay,
  type RateKind,
  type RatePeriod,
  reachOf,
  type RecordDescription,
  type TaxCategory,
} from '@fairlead/contracts';
import { after, Bookkeeping, HasLines, Joined, LineEntity, RecordEntity } from '@fairlead/service-kit';
import { Column, Entity } from 'typeorm';

@Entity('contract_rates')
export class RateEntity extends LineEntity {
  @Column('text') kind!: RateKind;
  @Column('date', { nullable: true }) firstDay: string | null = null;
  @Column('date', { nullable: true }) lastDay: string | null = null;
  @Column('uuid', { nullable: true }) assetId: string | null = null;
  @Column('text', { nullable: true }) assetName: string | null = null;
  @Column('text', { nullable: true }) activity: Activity | null = null;
  @Column('text', { nullable: true }) name: string | null = null;
  @Column('text', { nullable: true }) unit: string | null = null;
  @Column('numeric', { nullable: true }) price: string | null = null;
  @Column('numeric', { nullable: true }) percent: string | null = null;
  @Column('numeric', { nullable: true }) hours: string | null = null;
  @Column('text', { nullable: true }) per: RatePeriod | null = null;
  @Column('date', { nullable: true }) anchorOn: string | null = null;
  @Column('uuid', { nullable: true }) accountId: string | null = null;
  @Column('boolean') inArrears = false;
}

@Entity('contracts')
@HasLines(RateEntity)
export class ContractEntity extends RecordEntity {
  @Column('text') number!: string;
  @Column('text') title!: string;
  @Column('uuid', { nullable: true }) customerId: string | null = null;
  @Column('uuid', { nullable: true }) vendorId: string | null = null;
  @Column('text') partyName!: string;
  @Column('uuid', { nullable: true }) divisionId: string | null = null;
  @Column('uuid', { nullable: true }) @Bookkeeping() vesselAssetId: string | null = null;
  @Column('text', { nullable: true }) divisionName: string | null = null;
  @Column('text', { nullable: true }) customerReference: string | null = null;

  @Column('date') startsOn!: string;
  @Column('date', { nullable: true }) endsOn: string | null = null;
  @Column('integer', { nullable: true }) noticeDays: number | null = null;

  @Column('text') currency!: string;
  @Column('integer', { nullable: true }) paymentTermsDays: number | null = null;
  @Column('numeric', { nullable: true }) ceiling: string | null = null;
  @Column('numeric') taxRate = '0';
  @Column('text', { nullable: true }) taxCategory: TaxCategory | null = null;
  @Column('text', { nullable: true }) taxExemption: string | null = null;
  @Column('numeric') markupRate = '0';
  @Column('boolean') signatureRequired = false;
  @Column('uuid', { nullable: true }) tariffId: string | null = null;
  @Joined('tariffs.name', 'tariff_id') tariffName!: string | null;
  @Column('numeric') discountRate = '0';
  @Column('text', { nullable: true }) note: string | null = null;
  @Column('jsonb') owner!: Person;

  lines: RateEntity[] = [];

  get rates(): ContractRate[] {
    return this.lines.map((line) => ({ ...line, from: line.firstDay, to: line.lastDay }));
  }

  get noticeBy(): string | null {
    return this.endsOn && this.noticeDays ? after(this.endsOn, { days: -this.noticeDays }) : null;
  }

  /** Clearing the notice period says that nothing is left to decide, and takes it off the calendar. */
  private get expiries(): Expiry<'contract'>[] {
    const { number, partyName, endsOn, noticeBy, owner } = this;
    if (!endsOn || this.noticeDays === null) return [];
    const title = `Renewal notice for ${number}, ${partyName}, which ends on ${printedDay(endsOn)}`;
    return [{ key: 'notice', kind: 'contract', title, expiresOn: noticeBy ?? endsOn, owner }];
  }

  describe(): RecordDescription<'contract'> {
    return {
      type: 'contract',
      label: `${this.number} ${this.title}`,
      detail: this.partyName,
      expiries: this.expiries,
      ...reachOf(this),
    };
  }
}

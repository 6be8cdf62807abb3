import {
  type ActionOf,
  meterNotices,
  type MeterReading,
  type Notice,
  notice,
  type Person,
  reachOf,
  type Recipients,
  type RecordDescription,
} from '@fairlead/contracts';
import { decimal } from '@fairlead/money';
import { Bookkeeping, InstantColumn, Joined } from '@fairlead/service-kit';
import { Column, Entity, PrimaryColumn } from 'typeorm';
import { v7 as newId } from 'uuid';
import { AssetRecordEntity } from '../register/asset-record.entity';

@Entity('meters')
export class MeterEntity extends AssetRecordEntity {
  @Column('text') name!: string;
  @Column('text') unit!: string;
  @Column('integer', { nullable: true }) digits: number | null = null;
  @Column('boolean') active = true;
  /** What its first reading adds to. */
  @Column('numeric') usedBefore = '0';
  @Column('uuid', { nullable: true }) deviceId: string | null = null;
  @Column('text', { nullable: true }) key: string | null = null;

  @Column('boolean') follows = false;
  @Column('uuid', { nullable: true }) followsMeterId: string | null = null;
  @Joined('meters.name', 'follows_meter_id') followsMeterName!: string | null;
  /** Its total less that of the meter that it follows. Null until that one has been read. */
  @Column('numeric', { nullable: true }) @Bookkeeping() lead: string | null = null;
  /** When it last began or ceased to follow. Its history up to then is closed. */
  @InstantColumn({ nullable: true }) @Bookkeeping() movedAt: string | null = null;

  /** These follow from the readings, which have events of their own. */
  @Column('numeric', { nullable: true }) @Bookkeeping() dial: string | null = null;
  @Column('numeric') @Bookkeeping() lifetime = '0';
  @InstantColumn({ nullable: true }) @Bookkeeping() readAt: string | null = null;
  @Column('numeric', { nullable: true }) @Bookkeeping() dailyRate: string | null = null;
  @Column('integer') @Bookkeeping() heldCount = 0;
  /** Its total was corrected downwards, and the work that it raised has yet to be looked at again. */
  @Column('boolean') @Bookkeeping() fell = false;

  get label(): string {
    return `${this.name} of ${this.assetName}`;
  }

  standAt(lifetime: string): void {
    this.fell ||= decimal(lifetime).lessThan(this.lifetime);
    this.lifetime = lifetime;
  }

  describe(): RecordDescription<'meter'> {
    return {
      type: 'meter',
      label: this.label,
      detail: this.assetCode,
      ...reachOf(this),
    };
  }

  override notices(_before: object, action: ActionOf<'meter'>): Notice[] {
    if (action !== 'held-a-reading') return [];
    const to: Recipients = { roles: ['maintainer'], permission: 'asset.write', otherwise: 'asset.write' };
    return [notice(meterNotices.readingHeld, { label: this.label }, to)];
  }
}

@Entity('meter_readings')
export class ReadingEntity {
  @PrimaryColumn('uuid') id: string = newId();
  @Column('uuid') meterId!: string;
  @InstantColumn() at!: string;
  @Column('numeric') value!: string;
  @Column('numeric', { nullable: true }) finalValue: string | null = null;
  @Column('numeric', { nullable: true }) lifetime: string | null = null;
  @Column('text') status: MeterReading['status'] = 'accepted';
  @Column('text') source: MeterReading['source'] = 'person';
  @Column('jsonb', { nullable: true }) by: Person | null = null;
  @Column('text', { nullable: true }) note: string | null = null;
  /** The daily log that it came from, and which submission of it. */
  @Column('uuid', { nullable: true }) logId: string | null = null;
  @Column('integer', { nullable: true }) logVersion: number | null = null;
}

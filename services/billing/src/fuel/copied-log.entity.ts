import type { EventOf, fuelLogFeed } from '@fairlead/contracts';
import { CopyEntity } from '@fairlead/service-kit';
import { Column, Entity } from 'typeorm';

/** What marine says of a day's fuel. The table also has the tank's `closing` and `price`, which billing works out. */
@Entity('copied_logs')
export class CopiedLogEntity extends CopyEntity {
  @Column('uuid') assetId!: string;
  @Column('text') assetName!: string;
  @Column('date') date!: string;
  @Column('uuid', { nullable: true }) divisionId!: string | null;
  @Column('uuid', { nullable: true }) vesselAssetId!: string | null;
  @Column('text') status!: string;
  @Column('jsonb', { nullable: true }) fuel!: EventOf<typeof fuelLogFeed>['state']['fuel'];
  @Column('jsonb') shares!: object[];
  @Column('uuid', { array: true }) jobIds!: string[];
  @Column('integer') runningMinutes!: number;
}

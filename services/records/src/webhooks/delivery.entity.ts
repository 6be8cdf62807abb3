import type { DeliveryStatus, Person, WebhookAttempt } from '@fairlead/contracts';
import { InstantColumn } from '@fairlead/service-kit';
import { Column, Entity, PrimaryColumn } from 'typeorm';
import { v7 as newId } from 'uuid';
import { AboutRecord } from '../known-records/known-record.entity';

/** One event on its way to one webhook. It holds none of the record's fields, which are read as it is sent. */
@Entity('webhook_deliveries')
export class DeliveryEntity extends AboutRecord {
  /** Ids grow, so they give the order in which the events came. */
  @PrimaryColumn('uuid') id: string = newId();
  @Column('uuid') webhookId!: string;
  @Column('integer') recordVersion!: number;
  @Column('text') type!: string;
  @InstantColumn() at!: string;
  @Column('jsonb', { nullable: true }) actor!: Person | null;
  @Column('text') status: DeliveryStatus = 'waiting';
  @InstantColumn({ nullable: true }) dueAt!: string | null;
  /** These two start afresh when it is replayed. */
  @Column('integer') failures = 0;
  @InstantColumn({ nullable: true }) failingSince: string | null = null;
  @Column('jsonb') attempts: WebhookAttempt[] = [];
}

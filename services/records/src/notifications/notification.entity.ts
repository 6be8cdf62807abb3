import { InstantColumn } from '@fairlead/service-kit';
import { Column, Entity, PrimaryColumn } from 'typeorm';
import { v7 as newId } from 'uuid';
import { AboutRecord } from '../known-records/known-record.entity';

/** A notice in one user's inbox. */
@Entity('notifications')
export class NotificationEntity extends AboutRecord {
  @PrimaryColumn('uuid') id: string = newId();
  @Column('uuid') userId!: string;
  @Column('text') kind!: string;
  @Column('text') template!: string;
  @Column('json') facts!: object;
  /** What the inbox is searched by. It is never shown. */
  @Column('text') searchText!: string;
  @InstantColumn() createdAt!: string;
  @Column('boolean') read = false;
  @Column('boolean') awaitsDigest!: boolean;
}

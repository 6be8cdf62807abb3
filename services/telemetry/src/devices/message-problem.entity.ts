import type { ProblemKind } from '@fairlead/contracts';
import { InstantColumn } from '@fairlead/service-kit';
import { Column, Entity, PrimaryColumn } from 'typeorm';

@Entity('message_problems')
export class MessageProblemEntity {
  @PrimaryColumn('bigint') id!: string;
  @Column('uuid') deviceId!: string;
  @InstantColumn() at!: string;
  @Column('text') kind!: ProblemKind;
  @Column('text') topic!: string;
  @Column('text') reason!: string;
  @Column('text') excerpt!: string;
}

import type { RecordDescription } from '@fairlead/contracts';
import { InstantColumn, LatestInstant, RecordEntity } from '@fairlead/service-kit';
import { Column, Entity, PrimaryColumn } from 'typeorm';

/** However often it is refreshed. */
export const SESSION_LIFE = { days: 30 };

/** One sign-in on one device. */
@Entity('sessions')
export class SessionEntity extends RecordEntity {
  @Column('uuid') userId!: string;
  @Column('text') userName!: string;
  @Column('text') device!: string;
  @Column('text') address!: string;
  @InstantColumn({ nullable: true }) endedAt: string | null = null;

  @LatestInstant((session) => `SELECT max(issued_at) FROM refresh_tokens WHERE session_id = ${session}.id`)
  refreshedAt: string | null = null;

  describe(): RecordDescription<'session'> {
    return { type: 'session', label: this.userName, pageKeys: [this.userId], divisionIds: [] };
  }
}

/** Only a keyed digest of the token is kept. A spent one stays, so that its reuse is noticed. */
@Entity('refresh_tokens')
export class RefreshTokenEntity {
  @PrimaryColumn('text') digest!: string;
  @Column('uuid') sessionId!: string;
  @InstantColumn() issuedAt!: string;
  @InstantColumn() expiresAt!: string;
  @InstantColumn({ nullable: true }) spentAt!: string | null;
}

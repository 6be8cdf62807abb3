import { pages, type RecordDescription } from '@fairlead/contracts';
import { InstantColumn, RecordEntity } from '@fairlead/service-kit';
import { Column, Entity, PrimaryColumn } from 'typeorm';

/** One sign-in on one device. */
@Entity('sessions')
export class SessionEntity extends RecordEntity {
  @Column('uuid') userId!: string;
  @Column('text') userName!: string;
  @InstantColumn({ nullable: true }) endedAt: string | null = null;

  describe(): RecordDescription {
    const page = pages.user(this.userId);
    return { type: 'session', label: this.userName, page, permission: 'user.read', divisionIds: [] };
  }
}

/** Only a keyed digest of the token is kept. */
@Entity('refresh_tokens')
export class RefreshTokenEntity {
  @PrimaryColumn('text') digest!: string;
  @Column('uuid') sessionId!: string;
  @InstantColumn() expiresAt!: string;
}

import type { RecordDescription } from '@fairlead/contracts';
import { Bookkeeping, RecordEntity, Secret } from '@fairlead/service-kit';
import { Column, Entity } from 'typeorm';

/** A failed sign-in. The throttle counts these. */
@Entity('sign_in_attempts')
export class SignInAttemptEntity extends RecordEntity {
  /** The e-mail address or phone number that was typed, if it is a user's. */
  @Column('text') account!: string;
  /** A keyed digest of what was typed, which the throttle counts by. */
  @Column('text') @Secret() @Bookkeeping() claimDigest!: string;
  @Column('text') address!: string;
  @Column('text') reason!: string;

  describe(): RecordDescription<'sign-in-attempt'> {
    return { type: 'sign-in-attempt', label: this.account, divisionIds: [] };
  }
}

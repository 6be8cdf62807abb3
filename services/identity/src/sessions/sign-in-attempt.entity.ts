import type { RecordDescription } from '@fairlead/contracts';
import { RecordEntity } from '@fairlead/service-kit';
import { Column, Entity } from 'typeorm';

/** A failed sign-in. The throttle counts these. */
@Entity('sign_in_attempts')
export class SignInAttemptEntity extends RecordEntity {
  /** The e-mail address or phone number that was typed. */
  @Column('text') account!: string;
  @Column('text') address!: string;
  @Column('text') reason!: string;

  describe(): RecordDescription {
    const page = '/dashboard/admin/users';
    return { type: 'sign-in-attempt', label: this.account, page, permission: 'user.read', divisionIds: [] };
  }
}

import {
  type ActionOf,
  type Notice,
  notice,
  type RecordDescription,
  type User,
  userNotices,
} from '@fairlead/contracts';
import { assign, LatestInstant, RecordEntity, Secret } from '@fairlead/service-kit';
import { Column, Entity } from 'typeorm';

@Entity('users')
export class UserEntity extends RecordEntity {
  @Column('text') email!: string;
  @Column('text') firstName!: string;
  @Column('text') lastName!: string;
  @Column('text') name!: string;
  /** Not unique: a crew may share a phone, and a refusal would tell that someone has the number. */
  @Column('text', { nullable: true }) phone: string | null = null;
  @Column('text', { array: true }) roles: string[] = [];
  @Column('uuid', { array: true }) divisionIds: string[] = [];
  /** Every area knows a vessel by its asset. */
  @Column('uuid', { array: true }) vesselAssetIds: string[] = [];
  @Column('boolean') active = true;
  @Column('boolean') twoFactor = false;
  @Column('text', { nullable: true }) @Secret() passwordHash: string | null = null;
  /** The single sign-on provider, and its lasting name for this user. */
  @Column('text', { nullable: true }) @Secret() providerSubject: string | null = null;

  @LatestInstant((user) => `SELECT max(created_at) FROM sessions WHERE user_id = ${user}.id`)
  lastSignInAt: string | null = null;

  get invited(): boolean {
    return !this.passwordHash && !this.providerSubject;
  }

  setDetails(details: Partial<Pick<UserEntity, 'email' | 'firstName' | 'lastName' | 'phone'>>): void {
    assign<UserEntity>(this, details);
    this.name = `${this.firstName} ${this.lastName}`;
  }

  toPerson(): Omit<User, 'actions'> {
    return { ...this, invited: this.invited };
  }

  describe(): RecordDescription<'user'> {
    const { name, divisionIds } = this;
    return {
      type: 'user',
      label: name,
      detail: this.email,
      divisionIds,
      vesselAssetIds: this.vesselAssetIds,
    };
  }

  override notices(_before: object, action: ActionOf<'user'>): Notice[] {
    if (action !== 'requested-access') return [];
    const { name, email } = this;
    return [notice(userNotices.accessRequested, { name, email }, { permission: 'user.write' })];
  }
}

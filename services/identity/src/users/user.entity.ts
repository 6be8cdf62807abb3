import { type Caller, holds, pages, type RecordDescription, type User } from '@fairlead/contracts';
import { assign, RecordEntity, Secret } from '@fairlead/service-kit';
import { Column, Entity, VirtualColumn } from 'typeorm';

@Entity('users')
export class UserEntity extends RecordEntity {
  @Column('text') email!: string;
  @Column('text') firstName!: string;
  @Column('text') lastName!: string;
  @Column('text') name!: string;
  @Column('text', { array: true }) roles: string[] = [];
  @Column('uuid', { array: true }) divisionIds: string[] = [];
  @Column('boolean') active = true;
  @Column('text') @Secret() passwordHash!: string;

  @VirtualColumn('timestamptz', {
    query: (user) => `SELECT max(created_at) FROM sessions WHERE user_id = ${user}.id`,
    transformer: { to: String, from: (at: Date | null) => at?.toISOString() ?? null },
  })
  lastSignInAt: string | null = null;

  setDetails(details: { email?: string; firstName?: string; lastName?: string }): void {
    assign<UserEntity>(this, details);
    this.name = `${this.firstName} ${this.lastName}`;
  }

  describe(): RecordDescription {
    const { id, name, divisionIds } = this;
    return { type: 'user', label: name, page: pages.user(id), permission: 'user.read', divisionIds };
  }
}

export function showUser(user: UserEntity, caller: Caller): User {
  return { ...user, actions: holds(caller, 'user.write') ? ['edit'] : [] };
}

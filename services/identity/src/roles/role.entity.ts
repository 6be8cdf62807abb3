import { pages, type Permission, permissionNames, permissions, type RecordDescription } from '@fairlead/contracts';
import { ReadAs, RecordEntity } from '@fairlead/service-kit';
import { AfterLoad, Column, Entity } from 'typeorm';
import { builtInRoles } from './built-in-roles';

@Entity('roles')
export class RoleEntity extends RecordEntity {
  @Column('text') key!: string;
  @Column('text') name!: string;
  @Column('text') description = '';
  @Column('text', { array: true })
  @ReadAs((held: Permission[]) => held.map((each) => permissions[each]).join('; '))
  permissions: Permission[] = [];
  @Column('boolean') builtIn = false;
  @Column('boolean') requiresTwoFactor = false;

  /** A built-in role gains each new area's permissions, so the code says what it is, and its row only how it signs in. */
  @AfterLoad()
  takeDefinition(): void {
    const definition = builtInRoles.find(({ key }) => key === this.key);
    if (this.builtIn) Object.assign(this, definition);
    this.grant(this.permissions);
  }

  grant(permissions: readonly Permission[]): void {
    this.permissions = permissionNames.filter((permission) => permissions.includes(permission));
  }

  describe(): RecordDescription {
    return { type: 'role', label: this.name, page: pages.role(this.id), permission: 'user.read', divisionIds: null };
  }
}

import { type Permission, permissionNames, type RecordDescription } from '@fairlead/contracts';
import { RecordEntity } from '@fairlead/service-kit';
import { AfterLoad, Column, Entity } from 'typeorm';
import { builtInRoles } from './built-in-roles';

@Entity('roles')
export class RoleEntity extends RecordEntity {
  @Column('text') key!: string;
  @Column('text') name!: string;
  @Column('text') description = '';
  @Column('text', { array: true })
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

  describe(): RecordDescription<'role'> {
    return { type: 'role', label: this.name, divisionIds: null };
  }
}

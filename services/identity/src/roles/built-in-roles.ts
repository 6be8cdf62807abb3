import { permissionNames, permissionsOfRole, type Role } from '@fairlead/contracts';

export const ADMINISTRATOR = 'admin';

/** Each permission says which of these have it, where its record type declares it. */
export const builtInRoles: Pick<Role, 'key' | 'name' | 'description' | 'permissions'>[] = [
  {
    key: ADMINISTRATOR,
    name: 'Administrator',
    description: 'Does everything, except approve their own orders',
    permissions: permissionNames,
  },
  {
    key: 'buyer',
    name: 'Buyer',
    description: 'Keeps vendors and items, and raises orders',
    permissions: permissionsOfRole('buyer'),
  },
  {
    key: 'approver',
    name: 'Approver',
    description: 'Approves or rejects the orders and the scrap that the matrix sends them',
    permissions: permissionsOfRole('approver'),
  },
  {
    key: 'storekeeper',
    name: 'Storekeeper',
    description: 'Keeps items and warehouses, and receives, issues, moves and counts stock',
    permissions: permissionsOfRole('storekeeper'),
  },
  {
    key: 'maintainer',
    name: 'Maintainer',
    description:
      'Keeps assets with their schedules and devices, does work orders, and receives, draws and counts parts',
    permissions: permissionsOfRole('maintainer'),
  },
  {
    key: 'accountant',
    name: 'Accountant',
    description: 'Keeps customers, contracts, invoices, bills, payments and rates, and can sign as an approver',
    permissions: permissionsOfRole('accountant'),
  },
  {
    key: 'crewing',
    name: 'Crewing',
    description: 'Keeps vessels, crew, their certificates and the rules for them, and plans who sails',
    permissions: permissionsOfRole('crewing'),
  },
  {
    key: 'master',
    name: 'Master',
    description: 'Runs a vessel: her crew, rest hours, permits, certificates, stock and maintenance',
    permissions: permissionsOfRole('master'),
  },
  {
    key: 'auditor',
    name: 'Auditor',
    description: 'Reads everything and changes nothing',
    permissions: permissionNames.filter((permission) => permission.endsWith('.read')),
  },
];

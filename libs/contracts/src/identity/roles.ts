import { z } from 'zod';
import { nothing } from '../platform/fields';
import { query } from '../platform/operation';
import { permissionNames } from './permissions';

export const Role = z.object({
  key: z.string(),
  name: z.string(),
  description: z.string(),
  permissions: z.array(z.enum(permissionNames)),
});
export type Role = z.infer<typeof Role>;

export const roles = {
  list: query({
    summary: 'List the roles and what each may do',
    path: '/roles',
    subject: 'identity.role.list',
    access: 'user.read',
    input: nothing,
    output: z.object({ items: z.array(Role) }),
  }),
};

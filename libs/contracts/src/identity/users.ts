import { z } from 'zod';
import { Caller } from '../platform/caller';
import { atVersion, byId, code, email, flag, id, instant, recordFields, text } from '../platform/fields';
import { listFields, pageOf } from '../platform/lists';
import { command, query } from '../platform/operation';
import { password, phone } from './credentials';
import { permissionNames } from './permissions';

export const personName = text(100).min(1, 'Required');

export const User = z.object({
  ...recordFields,
  email: z.string(),
  firstName: z.string(),
  lastName: z.string(),
  name: z.string(),
  phone: z.string().nullable(),
  roles: z.array(z.string()),
  divisionIds: z.array(id).describe('Empty for someone who works across the whole company'),
  vesselAssetIds: z.array(id).describe('The assets of the vessels that they are limited to, if they are'),
  active: z.boolean(),
  invited: z.boolean().describe('They have not yet accepted their invitation'),
  twoFactor: z.boolean(),
  lastSignInAt: instant.nullable(),
});
export type User = z.infer<typeof User>;

export const UserDraft = z.object({
  email,
  firstName: personName,
  lastName: personName,
  phone: phone.nullish(),
  roles: z.array(code).max(50),
  divisionIds: z.array(id).max(200).optional(),
  vesselAssetIds: z.array(id).max(200).optional().describe("Each vessel's assetId"),
  active: z.boolean().optional(),
  password: password.optional().describe('With one, the account works at once. Without, an invitation is sent'),
});

export const Colleague = User.pick({
  id: true,
  version: true,
  name: true,
  email: true,
  roles: true,
  divisionIds: true,
  vesselAssetIds: true,
  active: true,
}).extend(Caller.pick({ permissions: true, standsInFor: true }).shape);
export type Colleague = z.infer<typeof Colleague>;

export const users = {
  list: query({
    summary: 'List users',
    path: '/users',
    subject: 'identity.user.list',
    access: 'user.read',
    input: z.object({
      ...listFields(['name', 'email'], 'name'),
      active: flag.optional(),
      awaitingAccess: flag.optional().describe('Active, and with no role yet'),
      role: code.optional(),
      permission: z.enum(permissionNames).optional().describe('Only those whose roles grant it'),
    }),
    output: pageOf(User),
    shows: ['User'],
    sheet: {
      name: 'users',
      columns: [
        { header: 'First name', field: 'firstName' },
        { header: 'Last name', field: 'lastName' },
        { header: 'E-mail', field: 'email' },
        { header: 'Phone', field: 'phone' },
        { header: 'Roles', field: 'roles' },
        { header: 'Active', field: 'active', type: 'yes-no' },
      ],
    },
  }),
  get: query({
    summary: 'Get one user',
    path: '/users/:id',
    subject: 'identity.user.get',
    access: 'user.read',
    input: byId,
    output: User,
    shows: ['User'],
  }),
  create: command({
    summary: 'Add a user',
    path: '/users',
    subject: 'identity.user.create',
    access: 'user.write',
    input: UserDraft,
    output: User,
    creates: true,
    touches: ['User'],
  }),
  update: command({
    summary: 'Change the fields sent of one user',
    method: 'PATCH',
    path: '/users/:id',
    subject: 'identity.user.update',
    access: 'user.write',
    input: UserDraft.partial().extend(atVersion.shape),
    output: User,
    touches: ['User', 'Access'],
  }),
  invite: command({
    summary: 'Send an invitation again. Earlier ones stop working',
    path: '/users/:id/invite',
    subject: 'identity.user.invite',
    access: 'user.write',
    input: atVersion,
    output: User,
  }),
  resetTwoFactor: command({
    summary: 'Remove a lost second factor, and sign the user out everywhere',
    path: '/users/:id/reset-two-factor',
    subject: 'identity.user.reset-two-factor',
    access: 'user.write',
    input: atVersion,
    output: User,
    touches: ['User', 'Access'],
  }),
  lookUp: query({
    summary: 'Find users by id',
    subject: 'identity.user.look-up',
    access: 'internal',
    input: z.object({ ids: z.array(id) }),
    output: z.array(Colleague),
  }),
  holding: query({
    summary: 'Find the active users who hold a permission',
    subject: 'identity.user.holding',
    access: 'internal',
    input: z.object({ permission: z.enum(permissionNames) }),
    output: z.array(Colleague),
  }),
};

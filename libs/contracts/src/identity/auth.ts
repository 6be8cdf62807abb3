import { z } from 'zod';
import { Caller } from '../platform/caller';
import { id, instant, nothing, text } from '../platform/fields';
import { command, query } from '../platform/operation';
import { Company, CompanyDraft } from './company';
import { permissionNames } from './permissions';
import { User, UserDraft } from './users';

export const Profile = User.omit({ actions: true }).extend({
  permissions: z.array(z.enum(permissionNames)),
  company: Company,
});
export type Profile = z.infer<typeof Profile>;

export const Session = z.object({
  accessToken: z.string(),
  refreshToken: z.string(),
  expiresAt: instant,
  user: User.omit({ actions: true }),
});
export type Session = z.infer<typeof Session>;

const token = z.string().min(1).max(200);

export const auth = {
  setUp: command({
    summary: 'Create the company and its first administrator, with the token of the set-up link',
    path: '/setup',
    subject: 'identity.company.set-up',
    access: 'public',
    input: z.object({
      token,
      company: CompanyDraft,
      administrator: UserDraft.pick({ email: true, firstName: true, lastName: true, password: true }),
    }),
    output: Session,
    creates: true,
  }),
  signIn: command({
    summary: 'Sign in with a password',
    path: '/auth/sign-in',
    subject: 'identity.session.sign-in',
    access: 'public',
    input: z.object({
      email: text(254).toLowerCase().min(1, 'Required'),
      password: z.string().min(1, 'Required').max(256),
    }),
    output: Session,
  }),
  refresh: command({
    summary: 'Trade a refresh token for a new pair of tokens',
    path: '/auth/refresh',
    subject: 'identity.session.refresh',
    access: 'public',
    input: z.object({ refreshToken: token }),
    output: Session,
  }),
  signOut: command({
    summary: 'End the session that a refresh token belongs to',
    path: '/auth/sign-out',
    subject: 'identity.session.sign-out',
    access: 'public',
    input: z.object({ refreshToken: token }),
    output: nothing,
    touches: ['Access'],
  }),
  me: query({
    summary: "Get the caller's profile, permissions and company",
    path: '/me',
    subject: 'identity.session.me',
    access: 'signed-in',
    input: nothing,
    output: Profile,
    shows: ['Access', 'Company'],
  }),
  resolveCaller: query({
    summary: 'Say who is behind a session and what they may do, or null once it has ended',
    subject: 'identity.session.resolve-caller',
    access: 'internal',
    input: z.object({ sessionId: id }),
    output: Caller.nullable(),
  }),
};

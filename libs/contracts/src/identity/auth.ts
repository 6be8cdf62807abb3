import { z } from 'zod';
import { Caller } from '../platform/caller';
import { companyCustomFields } from '../platform/custom-values';
import { id, instant, nothing, text } from '../platform/fields';
import { command, query } from '../platform/operation';
import { Company, CompanyDraft, SignUpPolicy } from './company';
import { password, secondFactorCode, secretToken } from './credentials';
import { permissionNames } from './permissions';
import { User, UserDraft } from './users';

export const Profile = User.omit({ actions: true }).extend({
  permissions: z.array(z.enum(permissionNames)),
  twoFactorRequired: z.boolean().describe('Until they then have a second factor, they have no roles or permissions'),
  roleNames: z.array(z.string()),
  hasPassword: z.boolean(),
  company: Company.extend(companyCustomFields),
});
export type Profile = z.infer<typeof Profile>;

export const Session = z.object({
  accessToken: z.string(),
  refreshToken: z.string(),
  expiresAt: instant,
  user: User.omit({ actions: true }),
});
export type Session = z.infer<typeof Session>;

export const auth = {
  setUp: command({
    summary: 'Create the company and its first administrator, with the token of the set-up link',
    path: '/setup',
    subject: 'identity.company.set-up',
    access: 'public',
    input: z.object({
      token: secretToken,
      company: CompanyDraft,
      administrator: UserDraft.pick({ email: true, firstName: true, lastName: true }).extend({ password }),
    }),
    output: Session,
    creates: true,
  }),
  options: query({
    summary: 'See which ways in are open',
    path: '/auth/options',
    subject: 'identity.session.options',
    access: 'public',
    input: nothing,
    output: z.object({
      signUp: SignUpPolicy,
      singleSignOn: z.string().nullable().describe("The provider's name"),
      isSetUp: z.boolean().describe('The company exists, so the set-up link is spent'),
    }),
  }),
  signIn: command({
    summary: 'Sign in with a password',
    path: '/auth/sign-in',
    subject: 'identity.session.sign-in',
    access: 'public',
    input: z
      .object({
        email: text(254).toLowerCase().min(1, 'Required').optional().describe('Or the phone number on the profile'),
        phone: text(40).min(1, 'Required').optional().describe('In place of email'),
        password,
        code: secondFactorCode.optional(),
      })
      .refine(({ email, phone }) => Boolean(email ?? phone), { path: ['email'], error: 'Required' }),
    output: Session,
  }),
  refresh: command({
    summary: 'Trade a refresh token for a new pair of tokens',
    path: '/auth/refresh',
    subject: 'identity.session.refresh',
    access: 'public',
    input: z.object({ refreshToken: secretToken }),
    output: Session,
  }),
  signOut: command({
    summary: 'End the session that a refresh token belongs to',
    path: '/auth/sign-out',
    subject: 'identity.session.sign-out',
    access: 'public',
    input: z.object({ refreshToken: secretToken }),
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

import { z } from 'zod';
import { email, nothing } from '../platform/fields';
import { command } from '../platform/operation';
import { password, secretToken } from './credentials';
import { personName } from './users';

/** Each answers the same whether or not the address has an account. */
export const signUp = {
  request: command({
    summary: 'Sign up. The account exists once the mailed link has been opened',
    path: '/auth/sign-up',
    subject: 'identity.sign-up.request',
    access: 'public',
    input: z.object({ email, password, firstName: personName, lastName: personName }),
    output: nothing,
  }),
  resend: command({
    summary: 'Mail the confirmation link of a sign-up again',
    path: '/auth/resend',
    subject: 'identity.sign-up.resend',
    access: 'public',
    input: z.object({ email }),
    output: nothing,
  }),
  confirm: command({
    summary:
      "Confirm a sign-up or a new address with its link's token. After password-required, choose a password with it",
    path: '/auth/confirm',
    subject: 'identity.sign-up.confirm',
    access: 'public',
    input: z.object({ token: secretToken }),
    output: z.object({ email: z.string() }),
    touches: ['User', 'Access'],
  }),
};

export const recovery = {
  request: command({
    summary: 'Mail a link with which to choose a new password',
    path: '/auth/recover',
    subject: 'identity.recovery.request',
    access: 'public',
    input: z.object({ email }),
    output: nothing,
  }),
  setPassword: command({
    summary: 'Choose a password, with the token of a reset link, an invitation or a sign-up',
    path: '/auth/reset-password',
    subject: 'identity.recovery.set-password',
    access: 'public',
    input: z.object({ token: secretToken, password }),
    output: z.object({ email: z.string() }),
    touches: ['User', 'Access'],
  }),
};

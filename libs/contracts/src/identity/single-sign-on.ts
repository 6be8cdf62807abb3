import { z } from 'zod';
import { nothing } from '../platform/fields';
import { command } from '../platform/operation';
import { Session } from './auth';
import { secondFactorCode, secretToken } from './credentials';

export const singleSignOn = {
  start: command({
    summary: "Get the provider's sign-in address, and a handshake to keep until the browser is back",
    path: '/auth/sso/start',
    subject: 'identity.single-sign-on.start',
    access: 'public',
    input: nothing,
    output: z.object({ url: z.string(), handshake: z.string() }),
  }),
  finish: command({
    summary: "Trade the provider's answer for a ticket",
    path: '/auth/sso/finish',
    subject: 'identity.single-sign-on.finish',
    access: 'public',
    input: z.object({
      handshake: z.base64url().max(1000),
      answer: z.string().max(8000).describe('The query string that the provider sent the browser back with'),
    }),
    output: z.object({ ticket: z.string() }),
    touches: ['User'],
  }),
  signIn: command({
    summary: 'Sign in with a ticket',
    path: '/auth/sso/sign-in',
    subject: 'identity.single-sign-on.sign-in',
    access: 'public',
    input: z.object({ ticket: secretToken, code: secondFactorCode.optional() }),
    output: Session,
  }),
};

import type { ProblemDocument } from '@fairlead/contracts';
import { notify, notifyOfFailure } from '@fairlead/web-kit';

let takeDownLast: (() => void) | undefined;

/** A failure shows until the user types or tries again, so there is never more than one. */
export function withdrawFailure(): void {
  takeDownLast?.();
  takeDownLast = undefined;
}

/** A refusal comes with the server's own words. Anything else was not expected. */
function failureOf(deed: string): (problem: ProblemDocument) => void {
  return ({ status, detail }) => {
    withdrawFailure();
    takeDownLast =
      status >= 400 && status < 500
        ? notifyOfFailure(`${deed} Failed`, detail)
        : notifyOfFailure(`${deed} Error`, 'An unexpected error occurred.');
  };
}

export const notices = {
  signInFailed: failureOf('Sign In'),
  signUpFailed: failureOf('Sign Up'),
  resetFailed: failureOf('Password Reset'),
  checkYourEmail: (): void => notify('Check Your Email', 'Please check your email to confirm your account'),
  resetSent: (): void => notify('Password Reset Email Sent', 'Please check your email for the password reset link.'),
  signedOut: (): void => notify('Signed Out', 'You have been successfully signed out.'),
  signOutFailed: (): void => void notifyOfFailure('Sign Out Error', 'Failed to sign out.'),
};

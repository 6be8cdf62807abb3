import { twoFactor } from '@fairlead/contracts';
import { TOTP } from 'otpauth';
import { type Member, PASSWORD } from './company';

/** What an authenticator app shows now, or some 30-second steps from now. */
export function appCode(secret: string, stepsAhead = 0): string {
  return new TOTP({ secret }).generate({ timestamp: Date.now() + stepsAhead * 30_000 });
}

/** It spends the present code, so the next sign-in needs the one a step ahead. */
export async function turnOnTwoFactor(member: Member): Promise<{ secret: string; recoveryCodes: string[] }> {
  const { secret } = await member.call(twoFactor.start, { currentPassword: PASSWORD });
  return { secret, ...(await member.call(twoFactor.confirm, { code: appCode(secret) })) };
}

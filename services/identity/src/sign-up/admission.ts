import { assign, type Context, forbidden, type UnitOfWork } from '@fairlead/service-kit';
import { theCompanyIfAny } from '../company/company.entity';
import { UserEntity } from '../users/user.entity';

type Newcomer = Pick<UserEntity, 'email' | 'firstName' | 'lastName'> &
  Partial<Pick<UserEntity, 'passwordHash' | 'providerSubject'>>;

export async function assertMaySignUp(context: Context, email: string): Promise<void> {
  const company = await theCompanyIfAny(context);
  if (!company || company.signUp === 'closed') {
    throw forbidden('sign-up-closed', 'Sign-up is closed. Ask an administrator for an invitation.');
  }
  const { signUp, signUpDomains } = company;
  if (signUp === 'domains' && !signUpDomains.some((domain) => email.endsWith(`@${domain}`))) {
    const detail = `Sign up with your address at ${signUpDomains.join(' or ')}, or ask for an invitation.`;
    throw forbidden('domain-not-allowed', detail, 'email');
  }
}

/** A newcomer has no role, and so sees nothing until an administrator answers the request. */
export async function addUserWithoutRole(work: UnitOfWork, newcomer: Newcomer): Promise<UserEntity> {
  await assertMaySignUp(work, newcomer.email);
  const { email, firstName, lastName, passwordHash, providerSubject } = newcomer;
  const user = assign(new UserEntity(), { email, firstName, lastName, passwordHash, providerSubject });
  user.setDetails({});
  return work.save(user, 'requested-access');
}

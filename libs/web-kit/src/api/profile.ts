import { holds, type Permission, type Profile } from '@fairlead/contracts';
import { createContext, use } from 'react';

export const ProfileContext = createContext<Profile | null>(null);

export function useProfile(): Profile {
  const profile = use(ProfileContext);
  if (!profile) throw new Error('The profile is known only inside the signed-in shell.');
  return profile;
}

/** For what to offer. What is allowed is decided by the server. */
export function useMay(): (permission: Permission) => boolean {
  const profile = useProfile();
  return (permission) => holds(profile, permission);
}

/** The company's business date, which may not be this device's. */
export function useToday(): string {
  return new Date().toLocaleDateString('sv-SE', { timeZone: useProfile().company.timeZone });
}

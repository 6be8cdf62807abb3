import { holds, isLimitedToVessels, type Permission, type Profile } from '@fairlead/contracts';
import { createContext, use } from 'react';
import { presentInstant } from './device';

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
  return new Date(presentInstant()).toLocaleDateString('sv-SE', { timeZone: useProfile().company.timeZone });
}

/** Whether the user's home is a vessel's day, and not the office's dashboard. */
export function useIsAboard(): boolean {
  const profile = useProfile();
  return isLimitedToVessels(profile) && holds(profile, 'vessel.read');
}

import { vessels } from '@fairlead/contracts';
import { type Choice, choiceOf, Loaded, useRead } from '@fairlead/web-kit';
import type { ReactNode } from 'react';
import { useLocation, useNavigate, useSearchParams } from 'react-router';

/** Someone who followed a reason to its remedy goes back to the other reasons. */
export function useGoBack(): (otherwise: string) => void {
  const navigate = useNavigate();
  const isFirstPage = useLocation().key === 'default';
  return (otherwise) => void (isFirstPage ? navigate(otherwise, { replace: true }) : navigate(-1));
}

/** What the address gives a form to start from. */
export function useSearchValue(): (name: string) => string {
  const [search] = useSearchParams();
  return (name) => search.get(name) ?? '';
}

/** The vessel that the address names, or else the only one that the user has. */
export function WithVesselFromAddress({ children }: { children: (vessel: Choice | null) => ReactNode }): ReactNode {
  const id = useSearchValue()('vesselId');
  const named = useRead(vessels.get, id ? { id } : undefined);
  const fleet = useRead(vessels.list, id ? undefined : { active: true, limit: 1 });
  if (id) return <Loaded query={named}>{(vessel) => children(choiceOf(vessel))}</Loaded>;
  // A form that is used on board must open without a link, too.
  if (fleet.problem) return children(null);
  return (
    <Loaded query={fleet}>{({ items: [only], total }) => children(only && total === 1 ? choiceOf(only) : null)}</Loaded>
  );
}

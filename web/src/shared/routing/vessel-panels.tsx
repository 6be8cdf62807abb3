import type { Vessel } from '@fairlead/contracts';
import { LoadingRows, useMay } from '@fairlead/web-kit';
import { type ComponentType, createContext, type ReactElement, Suspense, use } from 'react';
import type { PanelPlace, VesselPanel } from './feature';

/** The panels of every feature, in their order. The signed-in shell gives them. */
export const VesselPanelsContext = createContext<
  readonly (VesselPanel & { Component: ComponentType<{ vessel: Vessel }> })[]
>([]);

/** The places that have something for this user. */
export function usePlacesWithPanels(): Set<PanelPlace> {
  const may = useMay();
  return new Set(use(VesselPanelsContext).flatMap(({ place, needs }) => (may(needs) ? place : [])));
}

/** What the features add to one place about a vessel. They appear together, so that none pushes another down. */
export function VesselPanels({ place, vessel }: { place: PanelPlace; vessel: Vessel }): ReactElement {
  const may = useMay();
  const panels = use(VesselPanelsContext).filter((panel) => panel.place === place && may(panel.needs));
  return (
    <Suspense key={`${place} ${vessel.id}`} fallback={<LoadingRows />}>
      {panels.map(({ order, Component }) => (
        <Component key={order} vessel={vessel} />
      ))}
    </Suspense>
  );
}

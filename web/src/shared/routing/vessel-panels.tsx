import type { Vessel } from '@fairlead/contracts';
import { LoadingRows, useMay } from '@fairlead/web-kit';
import {
  type ComponentType,
  type ContextType,
  createContext,
  type ReactElement,
  Suspense,
  use,
  useDeferredValue,
  useEffect,
  useEffectEvent,
} from 'react';
import type { PanelPlace, VesselPanel } from './feature';

/** The panels of every feature, in their order. The signed-in shell gives them. */
export const VesselPanelsContext = createContext<
  readonly (VesselPanel & { Component: ComponentType<{ vessel: Vessel }> })[]
>([]);

interface PanelsProps {
  place: PanelPlace;
  vessel: Vessel;
}

/** The places that have something for this user. */
export function usePlacesWithPanels(): Set<PanelPlace> {
  const may = useMay();
  return new Set(use(VesselPanelsContext).flatMap(({ place, needs }) => (may(needs) ? place : [])));
}

function usePanelsAt(place: PanelPlace): ContextType<typeof VesselPanelsContext> {
  const may = useMay();
  return use(VesselPanelsContext).filter((panel) => panel.place === place && may(panel.needs));
}

/** Fetches the panels' code while their vessel is still being read. A failure shows once they are drawn. */
export function usePanelsAhead(place: PanelPlace): void {
  const panels = usePanelsAt(place);
  const fetchCode = useEffectEvent(() => Promise.allSettled(panels.map(({ load }) => load())));
  useEffect(() => void fetchCode(), []);
}

function Panels({ place, vessel }: PanelsProps): ReactElement {
  const panels = usePanelsAt(place);
  // React keeps a fallback on screen for 300 ms, but waits for the code of a deferred drawing without one.
  const isDue = useDeferredValue(true, false);
  return (
    <Suspense fallback={<LoadingRows />}>
      {isDue ? panels.map(({ order, Component }) => <Component key={order} vessel={vessel} />) : <LoadingRows />}
    </Suspense>
  );
}

/** What the features add to one place about a vessel. They appear together, so that none pushes another down. */
export function VesselPanels(props: PanelsProps): ReactElement {
  return <Panels key={`${props.place} ${props.vessel.id}`} {...props} />;
}

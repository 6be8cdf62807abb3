import { Box, chakra, IconButton, Stack } from '@chakra-ui/react';
import type { Fix, Position } from '@fairlead/contracts';
import { geoGraticule10, geoMercator, geoPath, type GeoPermissibleObjects } from 'd3-geo';
import { Maximize, Minus, Plus } from 'lucide-react';
import { type KeyboardEvent, type PointerEvent, type ReactElement, useEffect, useMemo, useRef, useState } from 'react';
import { feature } from 'topojson-client';
import { useWidth } from '../use-width';
import { dragged, type MapView, type Point, viewOf, zoomed } from './map-view';

const HEIGHT = 420;
const NAME_WIDTH = 110;
const KEY_STEPS: Record<string, [number, number] | undefined> = {
  ArrowLeft: [80, 0],
  ArrowRight: [-80, 0],
  ArrowUp: [0, 80],
  ArrowDown: [0, -80],
};

const pointOf = ({ longitude, latitude }: Fix): Point => [longitude, latitude];

/** Natural Earth's coastline ships with the app, and loads after the page. */
function useLand(): GeoPermissibleObjects | undefined {
  const [land, setLand] = useState<GeoPermissibleObjects>();
  useEffect(() => {
    void import('world-atlas/land-50m.json?raw').then(({ default: text }) => {
      setLand(feature(JSON.parse(text) as Parameters<typeof feature>[0], 'land'));
    });
  }, []);
  return land;
}

/** Frames the `framed` vessels until it is moved. Give it a new key to frame others. */
export function FleetMap({ positions, framed }: { positions: Position[]; framed: Position[] }): ReactElement {
  const [measure, width] = useWidth();
  const [moved, setMoved] = useState<MapView>();
  const grip = useRef<{ x: number; y: number; view: MapView }>(undefined);
  const land = useLand();

  const view =
    moved ??
    viewOf(
      framed.flatMap(({ track }) => track.map(pointOf)),
      width || 1,
      HEIGHT,
    );
  const {
    centre: [longitude, latitude],
    scale,
  } = view;
  // The globe is turned so that the view's centre faces us, which puts the projection's seam on the far side.
  const projection = useMemo(
    () =>
      geoMercator()
        .rotate([-longitude, 0])
        .center([0, latitude])
        .scale(scale)
        .translate([width / 2, HEIGHT / 2])
        .clipExtent([
          [-10, -10],
          [width + 10, HEIGHT + 10],
        ]),
    [longitude, latitude, scale, width],
  );
  const coast = useMemo(() => (land && width ? geoPath(projection)(land) : null), [land, projection, width]);
  const draw = (shape: GeoPermissibleObjects): string => geoPath(projection)(shape) ?? '';

  function drag({ clientX, clientY, buttons }: PointerEvent): void {
    if (grip.current && buttons)
      setMoved(dragged(grip.current.view, clientX - grip.current.x, clientY - grip.current.y));
  }

  function nudge(event: KeyboardEvent): void {
    const step = KEY_STEPS[event.key];
    if (!step) return;
    event.preventDefault();
    setMoved(dragged(view, ...step));
  }

  return (
    <Box ref={measure} position="relative" minW="0" h={`${HEIGHT}px`} bg="sea.subtle" overflow="hidden">
      <chakra.svg
        role="img"
        aria-label="Map of positions and tracks. The arrow keys move it"
        tabIndex={0}
        boxSize="full"
        cursor="grab"
        touchAction="pan-y"
        userSelect="none"
        onKeyDown={nudge}
        onPointerDown={({ clientX, clientY, currentTarget, pointerId }) => {
          currentTarget.setPointerCapture(pointerId);
          grip.current = { x: clientX, y: clientY, view };
        }}
        onPointerMove={drag}
        onDoubleClick={() => setMoved(zoomed(view, 2))}
      >
        <chakra.path d={draw(geoGraticule10())} fill="none" stroke="sea.muted" />
        <chakra.path d={coast ?? ''} fill="bg.panel" stroke="sea.emphasized" strokeLinejoin="round" />
        {positions.map(({ deviceId, track }) => (
          <chakra.path
            key={deviceId}
            data-track
            d={draw({ type: 'LineString', coordinates: track.map(pointOf) })}
            fill="none"
            stroke="sea.focusRing"
            strokeWidth="1.5"
            strokeLinejoin="round"
          />
        ))}
        <Markers
          width={width}
          placed={positions.map((position) => ({ position, at: projection(pointOf(position)) ?? [0, 0] }))}
        />
      </chakra.svg>
      <Stack position="absolute" top="3" insetEnd="3" gap="1">
        <IconButton aria-label="Zoom in" variant="outline" size="xs" onClick={() => setMoved(zoomed(view, 2))}>
          <Plus />
        </IconButton>
        <IconButton aria-label="Zoom out" variant="outline" size="xs" onClick={() => setMoved(zoomed(view, 0.5))}>
          <Minus />
        </IconButton>
        <IconButton aria-label="Fit the tracks" variant="outline" size="xs" onClick={() => setMoved(undefined)}>
          <Maximize />
        </IconButton>
      </Stack>
    </Box>
  );
}

/** A name that would be written over another is left out until the map is zoomed in. */
function Markers({ placed, width }: { width: number; placed: { position: Position; at: Point }[] }): ReactElement {
  const named: Point[] = [];
  const hasRoom = placed.map(({ at: [x, y] }) => {
    const isFree = named.every(([otherX, otherY]) => Math.abs(x - otherX) > NAME_WIDTH || Math.abs(y - otherY) > 16);
    return isFree && named.push([x, y]) > 0;
  });
  return (
    <>
      {placed.map(({ position, at: [x, y] }) => (
        <chakra.circle key={position.deviceId} cx={x} cy={y} r="5" fill="sea.solid" stroke="bg.panel" strokeWidth="2" />
      ))}
      {placed
        .filter((_, index) => hasRoom[index])
        .map(({ position, at: [x, y] }) => (
          <chakra.g
            key={position.deviceId}
            fontSize="xs"
            fontWeight="medium"
            fill="fg"
            stroke="bg.panel"
            strokeWidth="3"
          >
            <text
              x={x + (x > width - NAME_WIDTH ? -9 : 9)}
              textAnchor={x > width - NAME_WIDTH ? 'end' : 'start'}
              y={y + 4}
              paintOrder="stroke"
              strokeLinejoin="round"
            >
              {position.assetName ?? position.deviceName}
            </text>
          </chakra.g>
        ))}
    </>
  );
}

import { Box, type BoxProps, Button, Stack } from '@chakra-ui/react';
import { MAX_SIGNATURE_LENGTH, SIGNATURE_BOX } from '@fairlead/contracts';
import { type PointerEvent, type ReactElement, useState } from 'react';

const { width, height } = SIGNATURE_BOX;

/** Closer points than this add nothing that can be seen. */
const LEAST_MOVE = 2;

export function Signature({
  path,
  label,
  ...drawing
}: { path: string; label: string } & Pick<
  BoxProps,
  'onPointerDown' | 'onPointerMove' | 'onPointerUp' | 'touchAction' | 'cursor'
>): ReactElement {
  return (
    <Box role="img" aria-label={label} w="full" maxW="sm" borderWidth="1px" rounded="l2" bg="bg.subtle" {...drawing}>
      <svg viewBox={`0 0 ${width} ${height}`}>
        <path
          d={path}
          fill="none"
          stroke="currentColor"
          strokeWidth="1.5"
          strokeLinecap="round"
          strokeLinejoin="round"
        />
      </svg>
    </Box>
  );
}

function pointOf({ currentTarget, clientX, clientY }: PointerEvent): [number, number] {
  const box = currentTarget.getBoundingClientRect();
  const within = (share: number, size: number): number => Math.round(Math.min(Math.max(share, 0), 1) * size);
  return [within((clientX - box.left) / box.width, width), within((clientY - box.top) / box.height, height)];
}

function pathOf(stroke: [number, number][]): string {
  return stroke.length > 1 ? `M${stroke.map((point) => point.join(' ')).join('L')}` : '';
}

/** Signed with a finger. Each stroke joins the answer as it ends. */
export function SignaturePad({ value, onChange }: { value: string; onChange: (path: string) => void }): ReactElement {
  const [stroke, setStroke] = useState<[number, number][]>([]);
  const drawn = value + pathOf(stroke);

  function begin(event: PointerEvent): void {
    event.currentTarget.setPointerCapture(event.pointerId);
    setStroke([pointOf(event)]);
  }
  function move(event: PointerEvent): void {
    const [x, y] = pointOf(event);
    setStroke((points) => {
      const last = points.at(-1);
      const hasRoom = (value + pathOf([...points, [x, y]])).length <= MAX_SIGNATURE_LENGTH;
      return last && hasRoom && Math.hypot(x - last[0], y - last[1]) >= LEAST_MOVE ? [...points, [x, y]] : points;
    });
  }
  function end(): void {
    setStroke([]);
    onChange(drawn);
  }

  return (
    <Stack gap="1" align="start">
      <Signature
        path={drawn}
        label="Sign here"
        touchAction="none"
        cursor="crosshair"
        onPointerDown={begin}
        onPointerMove={move}
        onPointerUp={end}
      />
      <Button size="xs" variant="ghost" disabled={!value} onClick={() => onChange('')}>
        {value ? 'Sign again' : 'Sign in the box'}
      </Button>
    </Stack>
  );
}

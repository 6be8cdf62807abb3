import { viewOf } from './map-view';

test('a track across 180 degrees is framed as closely as the same track across Greenwich', () => {
  const frame = (longitudes) =>
    viewOf(
      longitudes.map((longitude) => [longitude, -18]),
      800,
      400,
    );
  const [fiji, greenwich] = [frame([178, 179.5, -179]), frame([-2, -0.5, 1])];

  expect(fiji).toEqual({ centre: [179.5, expect.closeTo(-18)], scale: greenwich.scale });
  expect(greenwich.centre[0]).toBe(-0.5);
  expect(frame([4]).centre[0]).toBe(4);
});

import { passageAt, type Voyage, voyages } from './voyages';

const HOUR_MS = 3_600_000;
const FIRST_SAILED = Date.UTC(2025, 0, 1);
const SEA_TEMPERATURE = 14;

/** The label and unit of each key that a vessel sends. */
export const instruments = {
  speed: ['Speed over ground', 'kn'],
  course: ['Course', '°'],
  rpm: ['Engine speed', 'rpm'],
  coolantTemp: ['Coolant temperature', '°C'],
  oilPressure: ['Oil pressure', 'bar'],
  fuelRate: ['Fuel rate', 'L/h'],
  engineHours: ['Engine hours', 'h'],
} as const;

type Readings = Record<keyof typeof instruments | 'latitude' | 'longitude', number> & { state: string };

const round = (value: number, decimals: number): number => Number(value.toFixed(decimals));

/** Her readings depend on the time alone, so a second run agrees with the first and her hours never fall. */
export class Vessel {
  readonly code: string;
  readonly name: string;
  private readonly voyage: Voyage;

  constructor(private readonly index: number) {
    const sister = Math.floor(index / voyages.length);
    this.voyage = voyages[index % voyages.length] as Voyage;
    this.code = `SIM-${String(index + 1).padStart(2, '0')}`;
    this.name = sister === 0 ? this.voyage.vessel : `${this.voyage.vessel} ${sister + 1}`;
  }

  readingsAt(at: number): Readings {
    const hours = (at - FIRST_SAILED) / HOUR_MS + this.index * 3.7;
    const { latitude, longitude, course, knots, hoursSince, hoursRun } = passageAt(this.voyage, hours);
    const running = Number(knots > 0);
    const swell = Math.sin(hours * 1.7) * 0.6 + Math.sin(hours * 11.3) * 0.3 + Math.sin(hours * 173) * 0.1;
    const load = running * (0.8 + 0.06 * swell);

    const warmth = running ? 1 - 0.7 * Math.exp(-hoursSince * 5) : 0.3 + 0.7 * Math.exp(-hoursSince * 2);
    // The second vessel's cooler is fouled, so that she runs hot now and then.
    const fouling = this.index === 1 ? running * 15 * Math.max(Math.sin(hours * 1.1), 0) ** 2 : 0;
    return {
      latitude: round(latitude, 5),
      longitude: round(longitude, 5),
      speed: round(knots * (1 - 0.04 * swell), 1),
      course: Math.round(course + running * 2 * swell + 360) % 360,
      rpm: Math.round(1800 * load),
      coolantTemp: round(SEA_TEMPERATURE + warmth * (70 + 1.5 * swell + fouling), 1),
      oilPressure: round(running * (5.4 - 1.2 * warmth + 0.1 * swell), 2),
      fuelRate: round(310 * load ** 3, 1),
      engineHours: round(2000 + this.index * 350 + hoursRun, 2),
      state: running ? 'Under way' : 'Alongside',
    };
  }
}

import { passageAt, type Voyage } from './voyages';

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

interface Habits {
  voyage: Voyage;
  /** In hours, so that sisters don't sail in company. */
  headStart: number;
  /** What her engines had run before she first sailed. */
  hoursBefore: number;
  /** Her cooler is fouled, so that she runs hot now and then. */
  runsHot: boolean;
  /** She begins no trip after this time. */
  tiedUpAt?: number;
}

/** Her readings depend on the time alone, so a second run agrees with the first and her hours never fall. */
export class Vessel {
  constructor(private readonly habits: Habits) {}

  readingsAt(at: number): Readings {
    const { voyage, headStart, hoursBefore, runsHot, tiedUpAt = Infinity } = this.habits;
    const hoursAt = (time: number): number => (time - FIRST_SAILED) / HOUR_MS + headStart;
    const hours = hoursAt(at);
    const { latitude, longitude, course, knots, hoursSince, hoursRun } = passageAt(voyage, hours, hoursAt(tiedUpAt));
    const running = Number(knots > 0);
    const swell = Math.sin(hours * 1.7) * 0.6 + Math.sin(hours * 11.3) * 0.3 + Math.sin(hours * 173) * 0.1;
    const load = running * (0.8 + 0.06 * swell);

    const warmth = running ? 1 - 0.7 * Math.exp(-hoursSince * 5) : 0.3 + 0.7 * Math.exp(-hoursSince * 2);
    const fouling = runsHot ? running * 15 * Math.max(Math.sin(hours * 1.1), 0) ** 2 : 0;
    return {
      latitude: round(latitude, 5),
      longitude: round(longitude, 5),
      speed: round(knots * (1 - 0.04 * swell), 1),
      course: Math.round(course + running * 2 * swell + 360) % 360,
      rpm: Math.round(1800 * load),
      coolantTemp: round(SEA_TEMPERATURE + warmth * (70 + 1.5 * swell + fouling), 1),
      oilPressure: round(running * (5.4 - 1.2 * warmth + 0.1 * swell), 2),
      fuelRate: round(310 * load ** 3, 1),
      engineHours: round(hoursBefore + hoursRun, 2),
      state: running ? 'Under way' : 'Alongside',
    };
  }
}

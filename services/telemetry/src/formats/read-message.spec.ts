import { topics } from '@fairlead/contracts';
import fc from 'fast-check';
import { ParsedMessage } from './parsed-message';
import { readMessage } from './read-message';

const NOW = Date.UTC(2026, 5, 1);
const EARLIER = NOW - 3_600_000;

function read(format, given, ownVessel = null) {
  let stamp = NOW;
  const parsed = new ParsedMessage({ stamp: () => stamp++, stampOnce: () => stamp++, receivedAt: NOW, keptFrom: 0 });
  const payload = typeof given === 'string' ? given : JSON.stringify(given);
  readMessage({ topic: topics[format], payload, bytes: payload.length }, ownVessel, parsed);
  return { samples: parsed.samples, faults: parsed.faults.map(({ kind, reason }) => `${kind}: ${reason}`) };
}

const valuesOf = (format, given) => Object.assign({}, ...read(format, given).samples.map(({ values }) => values));

describe("ThingsBoard's payloads", () => {
  test.each([
    ['{"rpm":720}', [NOW]],
    ['{rpm:720}', [NOW]],
    [`{"ts":${EARLIER},"values":{"rpm":720}}`, [EARLIER]],
    [`{"ts":${EARLIER / 1000},"values":{"rpm":720}}`, [EARLIER]],
    [`{"ts":${EARLIER / 1000}.25,"values":{"rpm":720}}`, [EARLIER + 250]],
    [`{"ts":${EARLIER}000,"values":{"rpm":720}}`, [EARLIER]],
    [`{"ts":${EARLIER}000000,"values":{"rpm":720}}`, [EARLIER]],
    [`{"ts":${EARLIER},"values":{},"rpm":720,"metadata":{"publishedTs":1}}`, [EARLIER]],
    [`{"ts":"${EARLIER}","values":{"rpm":720}}`, [EARLIER]],
    ['{"ts":"2026-06-01T01:00:00+02:00","values":{"rpm":720}}', [EARLIER]],
    [`[{"ts":${EARLIER},"values":{"rpm":720}},{"rpm":720},{"rpm":720}]`, [EARLIER, NOW, NOW + 1]],
  ])('%s', (payload, times) => {
    expect(read('telemetry', payload)).toEqual({
      samples: times.map((at) => ({ at, values: { rpm: 720 } })),
      faults: [],
    });
  });

  test('text stays text, an empty field is nothing, and a nested value gets a dotted key', () => {
    const sent = { a: '007', b: '12E4', c: '', d: null, e: false, f: 0, g: { h: 1 }, i: [1, 2] };
    expect(valuesOf('telemetry', sent)).toEqual({ a: '007', b: '12E4', e: false, f: 0, 'g.h': 1, i: '[1,2]' });
  });

  test('a number in quotes is a number, but a serial, a phone number and an attribute stay as they are', () => {
    const numbers = { a: '249.5', b: '-3', c: '0', d: '0.50', e: '  7.25', f: '1e-05', g: '+4.0', h: '1.5E3' };
    expect(Object.values(valuesOf('telemetry', numbers))).toEqual([249.5, -3, 0, 0.5, 7.25, 0.00001, 4, 1500]);
    const text = { a: '0042', b: '+31612345678', c: '8931080019073512345', d: '1.2.3', e: '1,5', f: '0x1F', g: 'Nan' };
    expect(valuesOf('telemetry', text)).toEqual(text);
    expect(valuesOf('telemetry', { latitude: '52.1', longitude: '4' })).toEqual({ latitude: 52.1, longitude: 4 });
    expect(valuesOf('attributes', { firmware: '1.10', slots: 4 })).toEqual({ firmware: '1.10', slots: 4 });
    expect(valuesOf('telemetry', '{serial:007, state:on, n:1.5}')).toEqual({ serial: '007', state: 'on', n: 1.5 });
  });

  test.each(['nan', '-nan', 'NaN', '-nan(ind)', 'inf', '-Infinity', 'ovf', '"nan"', '1e999'])(
    '%s costs only its key',
    (t) => {
      expect(read('telemetry', `{"rpm":720, "t": ${t} ,"note":"t: nan, \\"x\\""}`)).toEqual({
        samples: [{ at: NOW, values: { rpm: 720, note: 't: nan, "x"' } }],
        faults: ['set-aside: t is no number that can be stored'],
      });
    },
  );

  test('what a fast clock timed is moved back to its arrival, with its spacing, and the clock is flagged', () => {
    const timesOf = (...minutes) => {
      const { samples, faults } = read(
        'telemetry',
        minutes.map((each) => ({ ts: NOW + each * 60_000, values: { n: 1 } })),
      );
      return [samples.map(({ at }) => Math.round((at - NOW) / 60_000)), ...faults];
    };
    expect(timesOf(-5, 2)).toEqual([[-5, 2]]);
    expect(timesOf(10, -5, 4)).toEqual([[0, -15, -6], expect.stringMatching(/^clock: .* is 10 minutes fast/)]);
    // One wild time does not take the sound ones with it.
    expect(timesOf(-5, 400 * 1440)).toEqual([[-5, 0], expect.stringMatching(/^clock: .* is 400 days fast/)]);
  });

  test.each([
    [{ ts: 1e30, values: { rpm: 1 } }, /^set-aside: .*after 9999/],
    [{ ts: Date.UTC(1999, 11, 31), values: { rpm: 1 } }, /^set-aside: .*before 2000/],
    [{ ts: 0, values: { rpm: 1 } }, /^set-aside: .*before 2000/],
    [{ latitude: 52.1 }, /^set-aside: Half a position/],
    [{ latitude: 52.1, longitude: '' }, /^set-aside: Half a position/],
    [{ latitude: 0, longitude: 0 }, /^set-aside: .*no fix/],
    [{ latitude: 91, longitude: 4 }, /^set-aside: .*globe/],
    ['{"rpm":1e999}', /^set-aside: rpm is no number/],
    ['{"note":"a\\u0000"}', /^set-aside: note must be valid text/],
    ['{"__proto__":1}', /^set-aside: A key must/],
    [{ ts: 'noon', values: { rpm: 1 } }, /^malformed: "ts"/],
    [{ ts: EARLIER, values: 720 }, /^malformed: "values"/],
    ['{"rpm":', /^malformed: It is not valid JSON/],
    ['', /^malformed: It is not valid JSON/],
    ['720', /^malformed: Send an object/],
  ])('%j stores nothing, and says why', (payload, fault) => {
    expect(read('telemetry', payload)).toEqual({ samples: [], faults: [expect.stringMatching(fault)] });
  });

  test('a bad entry costs only itself, and deep nesting is refused', () => {
    expect(valuesOf('telemetry', [7, { latitude: 1, rpm: 720 }])).toEqual({ rpm: 720 });
    expect(read('telemetry', `{"a":${'['.repeat(50_000)}${']'.repeat(50_000)}}`).faults).toEqual([
      'malformed: It is nested too deeply',
    ]);
  });

  test('whatever is sent in any format, only storable values come of it', () => {
    const payloads = fc.oneof(fc.json({ stringUnit: 'binary' }), fc.string({ unit: 'binary' }));
    const isStorable = (each) =>
      typeof each === 'string' ? each.isWellFormed() && !each.includes('\0') : Number.isFinite(Number(each));
    const check = (format, payload) => {
      const entries = read(format, payload).samples.flatMap(({ values }) => Object.entries(values));
      expect(entries.flat().filter((each) => !isStorable(each))).toEqual([]);
    };
    fc.assert(fc.property(fc.constantFrom(...Object.keys(topics)), payloads, check), { seed: 7, numRuns: 500 });
  });
});

describe('NMEA 0183', () => {
  const fix = '$GPRMC,120000.50,A,5130.000,N,00100.000,W,10.0,90.0,010326,,,A';
  const fixedAt = Date.UTC(2026, 2, 1, 12, 0, 0, 500);
  const sentences = {
    [fix]: {
      latitude: 51.5,
      longitude: -1,
      'navigation.speedOverGround': 5.14444,
      'navigation.courseOverGroundTrue': 1.5708,
    },
    '$GPGGA,120000,5130.000,S,00100.000,E,1,8,1.0,2.0,M,47.0,M,,': { latitude: -51.5, longitude: 1 },
    '$GPGLL,5130.000,N,00100.000,E,120000,A,A': { latitude: 51.5, longitude: 1 },
    '$GPVTG,90.0,T,45.0,M,10.0,N,18.52,K,A': {
      'navigation.speedOverGround': 5.14444,
      'navigation.courseOverGroundTrue': 1.5708,
      'navigation.courseOverGroundMagnetic': 0.7854,
    },
    '$HEHDT,180.0,T': { 'navigation.headingTrue': 3.14159 },
    '$HCHDM,180.0,M': { 'navigation.headingMagnetic': 3.14159 },
    '$HCHDG,88.0,,,2.0,E': { 'navigation.headingMagnetic': 1.53589, 'navigation.headingTrue': 1.5708 },
    '$VWVHW,90.0,T,,M,10.0,N,18.52,K': { 'navigation.headingTrue': 1.5708, 'navigation.speedThroughWater': 5.14444 },
    '$SDDBT,41.0,f,12.5,M,6.8,F': { 'environment.depth.belowTransducer': 12.5 },
    '$SDDPT,12.5,0.5,': { 'environment.depth.belowTransducer': 12.5, 'environment.depth.belowSurface': 13 },
    '$YXMTW,12.0,C': { 'environment.water.temperature': 285.15 },
    '$WIMWV,90.0,R,10.0,M,A': { 'environment.wind.angleApparent': 1.5708, 'environment.wind.speedApparent': 10 },
    '$WIMWD,90.0,T,,M,19.4,N,10.0,M': { 'environment.wind.directionTrue': 1.5708, 'environment.wind.speedTrue': 10 },
    '$ERRPM,E,1,720,10.5,A': { 'propulsion.engine_1.revolutions': 12 },
    '$WIMWV,90.0,R,10.0,S,A': { 'environment.wind.angleApparent': 1.5708, 'environment.wind.speedApparent': 4.4704 },
    '$VWVHW,,T,,M,,N,18.52,K': { 'navigation.speedThroughWater': 5.14444 },
    '$SDDBT,,f,,M,10.0,F': { 'environment.depth.belowTransducer': 18.288 },
    '$SDDBT,10.0,f': { 'environment.depth.belowTransducer': 3.048 },
    '$GPVTG,90.0,45.0,10.0,18.52': {
      'navigation.speedOverGround': 5.14444,
      'navigation.courseOverGroundTrue': 1.5708,
      'navigation.courseOverGroundMagnetic': 0.7854,
    },
    '$IIXDR,C,19.5,C,TempAir,P,1.02,B,Barometer,A,-90,D,HEEL,U,12.6,V,BATT1,T,720,R,ENGINE#0,G,3,,': {
      'environment.outside.temperature': 292.65,
      'environment.outside.pressure': 102_000,
      'navigation.attitude.roll': -1.5708,
      'transducers.BATT1.voltage': 12.6,
      'transducers.ENGINE#0.revolutions': 12,
      'transducers.6.G': 3,
    },
  };

  test.each([
    ['$HCHDG,359.0,,,3.0,E', 2],
    ['$HCHDG,1.0,,,3.0,W', 358],
    ['$HEHDT,360.0,T', 0],
  ])('%s is a true heading of %i degrees', (sentence, degrees) => {
    expect((valuesOf('nmea', sentence)['navigation.headingTrue'] * 180) / Math.PI).toBeCloseTo(degrees, 4);
  });

  test.each([
    fix.replace(/A$/, 'S'),
    '$GPGGA,120000,5130.000,S,00100.000,E,8,8,1.0,2.0,M,47.0,M,,',
    '$GPGLL,5130.000,N,00100.000,E,120000,A,S',
    '$GPVTG,90.0,T,45.0,M,10.0,N,18.52,K,S',
  ])("%s is a simulator's, and no position", (sentence) => {
    expect(read('nmea', sentence)).toEqual({
      samples: [],
      faults: ['set-aside: The fix is simulated, or was typed in'],
    });
  });

  test('a tag block times its sentence, in seconds or milliseconds', () => {
    const lines = [
      '\\s:r003669945,c:1241544035*79\\$SDDPT,3.0,,',
      '\\c:1241544036500\\$GPGLL,5130.000,N,00100.000,E,120000,A',
      fix,
    ];
    expect(read('nmea', lines.join('\n')).samples.map(({ at }) => at)).toEqual([1241544035000, 1241544036500, fixedAt]);
    expect(read('nmea', lines[0].replace('035*', '036*')).faults).toEqual([expect.stringContaining('checksum')]);
  });

  test('a transducer that fails costs only its own value', () => {
    expect(read('nmea', '$IIXDR,C,C,10.0,C,AIRTEMP,A,-1.-3,D,TRIM,H,55,P,CABIN')).toEqual({
      samples: [{ at: NOW, values: { 'environment.outside.temperature': 283.15, 'transducers.CABIN.humidity': 0.55 } }],
      faults: ['malformed: XDR holds the malformed number -1.-3'],
    });
  });

  test.each(Object.entries(sentences))('%s', (sentence, values) => {
    const nearly = Object.entries(values).map(([key, value]) => [key, expect.closeTo(value, 4)]);
    expect(valuesOf('nmea', sentence)).toEqual(Object.fromEntries(nearly));
  });

  test('an empty field is never read as zero', () => {
    for (const fields of Object.keys(sentences).map((sentence) => sentence.split(','))) {
      for (let index = 1; index < fields.length; index++) {
        const sentence = fields.with(index, '').join();
        expect([sentence, Object.values(valuesOf('nmea', sentence)).includes(0)]).toEqual([sentence, false]);
      }
    }
  });

  test.each([
    '$GPRMC,120000,V,5130.000,N,00100.000,W,0.0,0.0,010326,,,N',
    '$GPRMC,120000,V,,,,,,,010326,,,N',
    '$GPRMC,120000,A,5130.000,N,,,,,010326,,,A',
    '$GPGGA,120000,0000.000,N,00000.000,E,0,0,,,M,,M,,',
    '$GPVTG,0.0,T,,M,0.0,N,0.0,K,N',
    '$ERRPM,E,1,720,,V',
    '$GPGSA,A,3,,,,,,,,,,,,,2.10,1.10,1.70',
  ])('%s says nothing', (sentence) => expect(read('nmea', sentence)).toEqual({ samples: [], faults: [] }));

  test.each([
    ['$SDDBT,41.0,f,-1.-3,M,6.8,F', 'DBT holds the malformed number -1.-3'],
    ['$HEHDT,18O,T', 'HDT holds the malformed number 18O'],
    ['$HEHDT,180.0,T*00', 'The sentence is damaged, or its checksum is wrong'],
    [fix.replace('010326', '310226'), 'RMC holds no real date and time'],
    ['hello', 'This is no NMEA 0183 sentence'],
  ])('%s is malformed, and the line after it is read', (sentence, reason) => {
    expect(read('nmea', `${sentence}\r\n$SDDPT,3.0,,`)).toEqual({
      samples: [{ at: NOW, values: { 'environment.depth.belowTransducer': 3 } }],
      faults: [`malformed: ${reason}`],
    });
  });

  test('sentences take the date of the fix beside them, and a repeated key keeps each value', () => {
    const { samples } = read('nmea', ['$SDDPT,3.0,,', fix, '$SDDPT,4.0,,'].join('\n'));
    expect(samples.map(({ at, values }) => [at - fixedAt, values['environment.depth.belowTransducer']])).toEqual([
      [0, 3],
      [1, 4],
    ]);
    expect(read('nmea', fix.replace('010326', '060180')).faults).toEqual([expect.stringContaining('before 2000')]);
  });
});

describe('Signal K', () => {
  const delta = (context, value = { latitude: 60, longitude: 25 }) => ({
    context,
    updates: [{ timestamp: '2026-05-31T23:00:00Z', values: [{ path: 'navigation.position', value }] }],
  });
  const stored = { samples: [{ at: EARLIER, values: { latitude: 60, longitude: 25 } }], faults: [] };

  test('the own vessel is stored, and no other', () => {
    expect(read('signalk', delta(undefined))).toEqual(stored);
    expect(read('signalk', delta('vessels.self'))).toEqual(stored);
    expect(read('signalk', delta('vessels.urn:mrn:imo:mmsi:230099999'), '230099999')).toEqual(stored);
    expect(read('signalk', delta('vessels.urn:mrn:imo:mmsi:230099999'), '23009999')).toEqual({
      samples: [],
      faults: [],
    });
    expect(read('signalk', delta('vessels.urn:mrn:imo:mmsi:230099999'))).toEqual({
      samples: [],
      faults: [expect.stringMatching(/^set-aside: It is about .*230099999.*own vessel/)],
    });
  });

  test.each([[null], [1], [{ latitude: 60 }], [{ latitude: null, longitude: null }]])('%j is no position', (value) => {
    expect(read('signalk', delta(undefined, value)).samples).toEqual([]);
  });
});

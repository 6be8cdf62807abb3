import type { Hazard, safetyReports, Sent } from '@fairlead/contracts';

type Scores = [likelihood: number, severity: number, likelihoodAfter: number, severityAfter: number];

function hazard(
  what: string,
  controls: string,
  [likelihood, severity, likelihoodAfter, severityAfter]: Scores,
): Hazard {
  return { hazard: what, controls, likelihood, severity, likelihoodAfter, severityAfter };
}

export const riskLibrary: Record<string, Hazard[]> = {
  'Making fast a tow': [
    hazard(
      'The line parts under load',
      'Nobody on the aft deck while it takes the weight. Lines are retired by their count of jobs',
      [3, 5, 1, 5],
    ),
    hazard(
      'She is pulled over by her tow',
      'The gog is rigged, doors are shut, and the release is tested before departure',
      [2, 5, 1, 5],
    ),
  ],
  'Work aloft': [
    hazard('A fall from the mast', 'Harness and fall arrester, under a permit', [3, 5, 1, 4]),
    hazard('A tool is dropped', 'Tools are tethered, and the deck below is roped off', [4, 3, 2, 2]),
  ],
  'Transfer to a turbine': [
    hazard(
      'A fall between the boat and the ladder',
      'Within the wave limit only, clipped on, at the word of the deckhand',
      [4, 4, 2, 3],
    ),
  ],
};

export const diversRisk = [
  hazard('The diver is caught by the tide', 'At slack water only, with a standby diver dressed', [4, 5, 3, 5]),
];

export const manualDocuments = [
  {
    code: 'SMS-01',
    name: 'Safety policy',
    text: 'Everyone goes home unhurt, and nothing goes over the side.\n\nAnyone may stop any job that they think is unsafe, and nobody is blamed for that. The master decides what is safe for the vessel, whatever a customer or the office wants.\n\nReport every near miss. You may leave your name out.',
  },
  {
    code: 'SMS-07',
    name: 'Mooring and towing',
    text: 'Hold a toolbox talk before the first job of the day.\n\nWear a lifejacket, a helmet and gloves on deck. Stand out of the bight, and clear of any line that is taking weight.\n\nKeep doors and hatches on the main deck shut while she tows.',
  },
];

/** Each is on a vessel, so many days ago. */
export const pastReports: [vessel: string, day: number, report: Omit<Sent<typeof safetyReports.create>, 'vesselId'>][] =
  [
    ['AVO', -290, { kind: 'near-miss', title: 'Heaving line caught in the fairlead' }],
    [
      'GOD',
      -205,
      { kind: 'injury', title: 'Sprained ankle on the engine room ladder', injuryOutcome: 'lost-time', daysLost: 6 },
    ],
    ['CUR', -150, { kind: 'hazard', title: 'Loose grating by the bunker station' }],
    ['WHI', -96, { kind: 'injury', title: 'Cut finger on a wire', injuryOutcome: 'first-aid' }],
    ['AVO', -48, { kind: 'near-miss', title: 'Towline parted with the deck clear', serious: true }],
    ['SAN', -12, { kind: 'damage', title: 'Fender torn at the pontoon' }],
    ['CUR', -2, { kind: 'hazard', title: 'Watertight door is often left open at sea', anonymous: true }],
  ];

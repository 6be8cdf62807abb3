import { Migration } from '@fairlead/service-kit';

type Line = [key: string, text: string, more?: object];

const section = (key: string, text: string, more?: object): object => ({ key, type: 'section', text, ...more });

/** Questions to which no is a failure. */
const checks = (onFailure: object, ...lines: Line[]): object[] =>
  lines.map(([key, text, more]) => ({ key, type: 'yes-no', text, failing: ['no'], ...onFailure, ...more }));

const STOPS_HER = { finding: 'major', defect: true };
const MINOR = { finding: 'minor' };
const DEFECT = { defect: true };
const IF_ANY = { mayNotApply: true };
const signature = (text: string): object => ({ key: 'signature', type: 'signature', text });

const preDeparture = [
  section('bridge', 'Bridge'),
  ...checks(
    STOPS_HER,
    ['steering', 'The steering goes hard over both ways, on each pump'],
    ['propulsion', 'The engines answer ahead and astern'],
    ['lights', 'The navigation lights and the whistle work'],
    ['radio', 'The radio is tested'],
  ),
  ...checks(MINOR, ['passage', 'The passage is planned, and the forecast allows it']),
  section('hull', 'Hull and engine room'),
  ...checks(
    STOPS_HER,
    ['watertight', 'Hatches and watertight doors shut tight'],
    ['bilges', 'The bilges are dry, and their alarms work'],
  ),
  { key: 'fuel', type: 'number', text: 'Fuel aboard', unit: '%', low: '20', high: '100', finding: 'observation' },
  { key: 'towing', type: 'yes-no', text: 'She will tow on this trip' },
  ...checks(STOPS_HER, [
    'release',
    'The tow releases in an emergency',
    { dependsOn: 'towing', dependsOnAnswer: 'yes' },
  ]),
  section('people', 'People'),
  ...checks(STOPS_HER, ['life-saving', 'Life-saving and fire-fighting gear is in place']),
  ...checks(MINOR, ['briefed', 'All aboard are counted, and know their muster station']),
  signature('Master'),
];

const toolboxTalk = [
  { key: 'job', type: 'text', text: 'The job' },
  { key: 'present', type: 'text', text: 'Who is present' },
  { key: 'hazards', type: 'text', text: 'What can go wrong, and what is done about it' },
  { key: 'needs-permit', type: 'yes-no', text: 'The job needs a permit' },
  ...checks(
    MINOR,
    [
      'permit',
      'The permit is approved, and is at the place of work',
      { dependsOn: 'needs-permit', dependsOnAnswer: 'yes' },
    ],
    ['protection', 'Each has the protective gear for it'],
    ['stop', 'Each knows their part, and that anyone may stop the job'],
  ),
  signature('In charge of the job'),
];

const bunkering = [
  section('before', 'Before'),
  { key: 'product', type: 'choice', text: 'What is taken', choices: ['Gas oil', 'Fuel oil', 'Lubricating oil'] },
  { key: 'ordered', type: 'number', text: 'Quantity agreed', unit: 'litres' },
  {
    key: 'fullest',
    type: 'number',
    text: 'The fullest tank will reach',
    unit: '%',
    high: '90',
    finding: 'observation',
  },
  ...checks(
    MINOR,
    ['signals', 'The rate and the stop signal are agreed with the supplier'],
    ['scuppers', 'Scuppers are plugged, and the spill kit is at hand'],
  ),
  ...checks(DEFECT, ['connections', 'Hoses and connections are sound']),
  section('after', 'After'),
  { key: 'received', type: 'number', text: 'Quantity received', unit: 'litres' },
  ...checks({ finding: 'observation' }, ['sample', 'The sample is sealed, and the delivery note is kept', IF_ANY]),
  { key: 'spill', type: 'yes-no', text: 'Some was spilled', failing: ['yes'], finding: 'minor' },
  { key: 'spill-photo', type: 'photo', text: 'Photo of the spill', dependsOn: 'spill', dependsOnAnswer: 'yes' },
  signature('Engineer in charge'),
];

const monthlyInspection = [
  section('life-saving', 'Life-saving'),
  ...checks(
    { ...MINOR, ...DEFECT },
    ['rafts', 'Life rafts and their releases are in date, and free to float'],
    ['jackets', 'Lifejackets and immersion suits are complete and sound'],
    ['beacons', 'The distress beacon and the radar transponder pass their tests', IF_ANY],
    ['flares', 'Flares are in date'],
  ),
  section('fire', 'Fire'),
  ...checks(
    { ...MINOR, ...DEFECT },
    ['extinguishers', 'Extinguishers are in place and charged'],
    ['dampers', 'Dampers and fuel shut-offs close'],
  ),
  ...checks(
    STOPS_HER,
    ['pump', 'The fire pump gives a good jet', IF_ANY],
    ['alarm', 'The fire and general alarms sound', IF_ANY],
  ),
  section('deck', 'Deck and quarters'),
  ...checks(DEFECT, ['rails', 'Rails, ladders and lines are sound'], ['escapes', 'Escape routes are clear and lit']),
  { key: 'photos', type: 'photo', text: 'Photos', optional: true },
  signature('Inspected by'),
];

const internalAudit = [
  section('system', 'The system'),
  ...checks(
    MINOR,
    ['manual', 'The manual in use is the revision in force'],
    ['designated', 'People know who the designated person is, and how to reach them'],
    ['reports', 'Near misses are reported and looked into'],
    ['earlier', 'The findings of the last audit are closed', IF_ANY],
  ),
  section('practice', 'Practice'),
  ...checks(
    MINOR,
    ['familiarised', 'Newcomers were familiarised before they took up their duties'],
    ['drills', 'Drills are held when due, and people know their parts', IF_ANY],
    ['permits', 'Dangerous work is assessed, and done under a permit', IF_ANY],
  ),
  ...checks(
    { finding: 'major' },
    ['critical', 'Critical equipment is maintained and tested', IF_ANY],
    ['certificates', 'Certificates are valid, and at hand'],
  ),
  signature('Auditor'),
];

const form = (code: string, name: string, due: string, questions: object[]): string =>
  `('${code}', '${name}', '${due}', $questions$${JSON.stringify(questions)}$questions$, 1, current_date)`;

export class SafetyDefaults1790000000601 extends Migration {
  readonly name = 'SafetyDefaults1790000000601';

  protected readonly sql = `
    INSERT INTO drill_kinds (code, name, every_months, joining_days, after_crew_change) VALUES
      ('fire', 'Fire drill', 1, 14, true),
      ('abandon-ship', 'Abandon ship drill', 1, 14, true),
      ('enclosed-space-rescue', 'Enclosed-space rescue drill', 2, 30, false),
      ('emergency-steering', 'Emergency steering drill', 3, 30, false),
      ('familiarisation', 'Familiarisation', NULL, 0, false);

    INSERT INTO forms (code, name, due, questions, published_version, published_on) VALUES
      ${form('DEPARTURE', 'Pre-departure check', 'before-departure', preDeparture)},
      ${form('TOOLBOX', 'Toolbox talk', 'on-demand', toolboxTalk)},
      ${form('BUNKERING', 'Bunkering', 'on-demand', bunkering)},
      ${form('MONTHLY', 'Monthly inspection', 'monthly', monthlyInspection)},
      ${form('AUDIT', 'Internal audit', 'on-demand', internalAudit)};
    INSERT INTO form_versions SELECT id, 1, questions FROM forms;
  `;
}

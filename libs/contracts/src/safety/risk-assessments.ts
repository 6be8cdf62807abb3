import { z } from 'zod';
import type { Permission } from '../identity/permissions';
import { count } from '../marine/marine-rules';
import {
  atVersion,
  byId,
  flag,
  id,
  name,
  note,
  Person,
  plainDate,
  reason,
  recordFields,
  text,
} from '../platform/fields';
import { listFields, pageOf } from '../platform/lists';
import { type Command, command, offline, query } from '../platform/operation';
import { forWork, ofAVesselOrTheOffice, Related } from './places';

export const MAX_HAZARDS = 50;

const score = count(1, 5);

export const Hazard = z.object({
  hazard: text(300).min(1, 'Required'),
  likelihood: score,
  severity: score,
  controls: note.min(1, 'Say what keeps the risk down'),
  likelihoodAfter: score,
  severityAfter: score,
});
export type Hazard = z.infer<typeof Hazard>;

export const RiskStatus = z.enum(['in-force', 'awaiting-approval', 'rejected', 'retired']);
export type RiskStatus = z.infer<typeof RiskStatus>;

export const RiskAssessment = z.object({
  ...recordFields,
  ...ofAVesselOrTheOffice,
  number: z.string(),
  title: z.string(),
  status: RiskStatus,
  hazards: z.array(Hazard),
  inLibrary: z.boolean().describe('It belongs to no vessel and no work, and others start from it'),
  subject: Related.nullable().describe('The work order or permit that it is for'),
  riskBefore: z.int().describe('The highest likelihood times severity'),
  riskAfter: z.int(),
  assessedBy: Person,
  approvedBy: Person.nullable(),
  reviewedOn: plainDate,
  reviewDueOn: plainDate,
  reason: z.string().nullable().describe('Why it was rejected'),
});
export type RiskAssessment = z.infer<typeof RiskAssessment>;

const Assessing = z.object({
  title: name,
  hazards: z.array(Hazard).min(1, 'Add at least one hazard').max(MAX_HAZARDS, `At most ${MAX_HAZARDS} hazards`),
});

const showing = { access: 'safety.read', shows: ['RiskAssessment', 'Vessel'] } as const;
const changing = { access: 'safety.write', output: RiskAssessment, touches: ['RiskAssessment'] } as const;

function verb<In extends z.ZodObject>(
  word: string,
  summary: string,
  input: In,
  access: Permission = changing.access,
): Command<In, typeof RiskAssessment> {
  return command({
    ...changing,
    summary,
    input,
    access,
    path: `/risk-assessments/:id/${word}`,
    subject: `marine.risk-assessment.${word}`,
  });
}

export const riskAssessments = {
  list: query({
    ...showing,
    summary: 'List risk assessments',
    path: '/risk-assessments',
    subject: 'marine.risk-assessment.list',
    input: z.object({
      ...listFields(['number', 'reviewDueOn'], '-number'),
      vesselId: id.optional(),
      subjectId: id.optional(),
      status: RiskStatus.optional(),
      inLibrary: flag.optional(),
      current: flag.optional().describe('Not retired, and if it is for one piece of work, not past its review'),
    }),
    output: pageOf(RiskAssessment),
    sheet: {
      name: 'risk-assessments',
      columns: [
        { header: 'Number', field: 'number' },
        { header: 'Work', field: 'title' },
        { header: 'Vessel', field: 'vesselName' },
        { header: 'Risk before', field: 'riskBefore', type: 'number' },
        { header: 'Risk after', field: 'riskAfter', type: 'number' },
        { header: 'Review due on', field: 'reviewDueOn', type: 'date' },
        { header: 'Status', field: 'status', type: 'word' },
      ],
    },
  }),
  get: query({
    ...showing,
    summary: 'Get one risk assessment',
    path: '/risk-assessments/:id',
    subject: 'marine.risk-assessment.get',
    input: byId,
    output: RiskAssessment,
  }),
  create: command({
    ...changing,
    summary: 'Assess a risk: for a vessel, for one piece of work, or with neither for the library',
    path: '/risk-assessments',
    subject: 'marine.risk-assessment.create',
    input: Assessing.extend({ vesselId: id.nullish(), ...forWork }),
    creates: true,
    offline: true,
  }),
  update: command({
    ...changing,
    summary: 'Change the fields sent of an assessment. A high risk must then be approved again',
    method: 'PATCH',
    path: '/risk-assessments/:id',
    subject: 'marine.risk-assessment.update',
    input: Assessing.partial().extend(atVersion.shape),
    offline: true,
  }),
  review: offline(verb('review', 'Say that it still holds, for another year', atVersion)),
  approve: verb('approve', 'Accept, ashore, the high risk that someone else assessed', atVersion, 'safety.oversee'),
  reject: verb('reject', 'Send an assessment back', atVersion.extend({ reason }), 'safety.oversee'),
  retire: verb('retire', 'Take an assessment out of use', atVersion),
};

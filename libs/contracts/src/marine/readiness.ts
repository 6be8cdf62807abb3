import { z } from 'zod';
import { byId, dateRange, id, instant, plainDate } from '../platform/fields';
import { StoredFile } from '../platform/files';
import { listFields, pageOf } from '../platform/lists';
import { download, query } from '../platform/operation';
import { VesselType } from './vessels';

export const MAX_READINESS_DAYS = 3660;
export const BOARD_DAYS = 90;

export const ReasonArea = z.enum(['vessel', 'manning', 'crew', 'asset', 'safety']);
export type ReasonArea = z.infer<typeof ReasonArea>;

export const Reason = z.object({
  code: z.string(),
  area: ReasonArea,
  message: z.string(),
  page: z.string().describe('Where to put it right'),
  remedy: z.string().describe('What to do there'),
  from: plainDate,
  to: plainDate,
});
export type Reason = z.infer<typeof Reason>;

export const Readiness = z.object({
  checkedAt: instant.optional().describe("Set only on an answer from a device's copy: when shore last gave it"),
  from: plainDate,
  to: plainDate,
  ready: z.boolean(),
  reasons: z.array(Reason).describe('Why she may not sail, the earliest first'),
  warnings: z.array(Reason).describe('What needs attention, and does not keep her in port'),
});
export type Readiness = z.infer<typeof Readiness>;

export const BoardRow = z.object({
  id,
  code: z.string(),
  name: z.string(),
  type: VesselType,
  ready: z.boolean(),
  notReady: z.array(z.object({ from: plainDate, to: plainDate })).describe('The days on which she may not sail'),
  reasonCount: z.int(),
  firstReason: Reason.nullable(),
});
export type BoardRow = z.infer<typeof BoardRow>;

export const FindingState = z.enum(['not-checked', 'breach', 'expired', 'missing', 'expiring']);
export type FindingState = z.infer<typeof FindingState>;

export const ComplianceFinding = Reason.extend({ id: z.string(), state: FindingState, subject: z.string() });
export type ComplianceFinding = z.infer<typeof ComplianceFinding>;

const checking = {
  shows: [
    'Vessel',
    'ShipCertificate',
    'Crew',
    'Assignment',
    'MarineRule',
    'Asset',
    'Cover',
    'WorkOrder',
    'Meter',
    'Project',
    'NonConformity',
    'Drill',
    'FilledForm',
  ] as const,
  // Long enough to wait out a service that does not answer, and to say so.
  deadlineMs: 20_000,
};

export const readiness = {
  ofVessel: query({
    ...checking,
    summary: 'Say whether a vessel may sail on every day of a range, today unless given, and why not',
    path: '/vessels/:id/readiness',
    subject: 'marine.vessel.readiness',
    access: 'vessel.read',
    input: byId.extend(dateRange.shape),
    output: Readiness,
    shows: [...checking.shows, 'Stock'],
  }),
  board: query({
    ...checking,
    summary: `Say the same of each vessel in service, for the next ${BOARD_DAYS} days unless given`,
    path: '/fleet-readiness',
    subject: 'marine.vessel.board',
    access: 'vessel.read',
    input: dateRange.extend(listFields(['name'], 'name')),
    output: pageOf(BoardRow).extend({ from: plainDate, to: plainDate }),
  }),
};

export const compliance = {
  findings: query({
    ...checking,
    summary: 'List all that is expired, expiring, missing or in breach, the gravest first',
    path: '/compliance-findings',
    subject: 'marine.compliance.findings',
    access: 'vessel.read',
    input: z.object({
      ...listFields(['state'], 'state'),
      state: FindingState.optional(),
      area: ReasonArea.optional(),
      vesselId: id.optional(),
    }),
    output: pageOf(ComplianceFinding).extend({ counts: z.record(FindingState, z.int()) }),
    shows: [...checking.shows, 'RestHours', 'Permit', 'SafetyAudit', 'Form', 'RiskAssessment', 'Manual'],
    sheet: {
      name: 'compliance',
      columns: [
        { header: 'State', field: 'state', type: 'word' },
        { header: 'Area', field: 'area', type: 'word' },
        { header: 'Concerns', field: 'subject' },
        { header: 'Finding', field: 'message' },
        { header: 'From', field: 'from', type: 'date' },
      ],
    },
  }),
  inspectionPack: download({
    summary: 'Print what an inspector asks of a vessel, as a PDF',
    path: '/vessels/:id/inspection-pack',
    subject: 'marine.compliance.inspection-pack',
    access: 'crew.read',
    input: byId,
    output: StoredFile,
    deadlineMs: checking.deadlineMs,
  }),
};

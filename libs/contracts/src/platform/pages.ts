import { recordTypes } from '../record-types';
import { pageUnder } from './record-type';

type RecordPages = { [Type in keyof typeof recordTypes]: (typeof recordTypes)[Type]['page'] };

const recordPages = Object.fromEntries(
  Object.entries(recordTypes).map(([type, { page }]) => [type, page]),
) as RecordPages;

/** The addresses of the web app that are linked to: each record type's page, and some lists and forms. */
export const pages = {
  ...recordPages,
  reservations: '/dashboard/inventory/reservations',
  newFitnessCertificate: (assetId: string, type: string): string =>
    `/dashboard/assets/fitness-certificates/new?${new URLSearchParams({ assetId, type }).toString()}`,
  assetSpares: (id: string): string => `/dashboard/assets/${id}?tab=spares`,
  criticalSpares: (aboardId: string): string => `/dashboard/inventory/critical-spares?aboardId=${aboardId}`,
  workOrders: '/dashboard/assets/work-orders',
  pmSchedules: '/dashboard/assets/pm-schedules',
  insurance: '/dashboard/assets/insurance',
  fitnessCertificates: '/dashboard/assets/fitness-certificates',
  jobs: '/dashboard/jobs',
  dispatch: '/dashboard/dispatch',
  billingRuns: '/dashboard/billing/runs',
  jobLogs: '/dashboard/job-logs',
  newJobLog: (assetId: string, date?: string): string =>
    `/dashboard/job-logs/new?assetId=${assetId}${date ? `&date=${date}` : ''}`,
  manning: (vesselId: string): string => `/dashboard/vessels/${vesselId}/manning`,
  newShipCertificate: (vesselId: string, typeId?: string): string =>
    `/dashboard/ship-certificates/new?vesselId=${vesselId}${typeId ? `&typeId=${typeId}` : ''}`,
  newCrewDocument: recordTypes.crewDocument.renewalPage,
  restHours: recordTypes.restDay.page,
  newAssignment: (trip: Record<string, string>): string =>
    `/dashboard/assignments/new?${new URLSearchParams(trip).toString()}`,
  requirements: '/dashboard/marine/requirements',
  permitTypes: '/dashboard/marine/permit-types',
  manualReaders: '/dashboard/manual-readers',
  services: '/dashboard/admin',
  report: pageUnder('reports'),
  reports: '/dashboard/reports',
  orderApproval: (id: string): string => `/dashboard/purchasing/my-approvals?open=${id}`,
  scrapApproval: (id: string): string => `/dashboard/inventory/scrap-approvals?open=${id}`,
  delegations: '/dashboard/purchasing/delegations',
  auditTrail: '/dashboard/admin/audit-trail',
  imports: '/dashboard/csv-templates',
  documents: '/dashboard/documents',
  expiryCalendar: '/dashboard/expiry-calendar',
  notifications: '/dashboard/notifications',
  telemetry: '/dashboard/telemetry',
  devices: '/dashboard/telemetry-devices',
};

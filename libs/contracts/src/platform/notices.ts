import { z } from 'zod';
import type { Permission } from '../identity/permissions';
import type { RecordLink } from './declared';

/** What people can be notified of. Each user chooses, for each kind, how it is mailed. */
export const noticeKinds = {
  'approval-waiting': 'An approval is waiting on you',
  'approval-decided': 'Your request was approved or rejected',
  'requisition-open': 'A requisition needs a buyer',
  'requisition-progress': 'Your requisition was supplied, delivered or declined',
  'vendor-answered': 'A vendor has quoted, or confirmed your order',
  'work-disputed': 'A customer disputes a log or a job',
  alarm: 'An alarm was raised',
  'work-assigned': 'A work order is yours, or needs someone',
  'project-overlaps': 'A docking overlaps a booking, or overruns',
  'parts-arrived': 'Parts for your work order have arrived',
  'reading-held': "A device's meter reading needs review",
  'work-in-doubt': 'A corrected reading puts your work order in doubt',
  'gas-test-failed': 'A gas test failed under a permit',
  'serious-report': 'A serious safety report was filed',
  finding: 'A finding is yours, or is a grave one',
  'safety-news': 'The fleet is sent a lesson, or a revision of the manual',
  'access-requested': 'A newcomer asks for access',
  'mail-failed': 'Mail could not be sent',
  'webhook-paused': 'A webhook of yours was paused',
  expiry: 'Something of yours is running out',
} as const;

export type NoticeKind = keyof typeof noticeKinds;
export const NoticeKind = z.enum(Object.keys(noticeKinds) as NoticeKind[]);

/** Only those who may open the record are ever told. With neither users nor roles, all of them are. */
export interface Recipients {
  userIds?: string[];
  roles?: string[];
  /** Also those to whom any of them has delegated their approvals. */
  standIns?: true;
  /** What they must hold in order to act. */
  permission?: Permission;
  exceptIds?: string[];
  /** Its holders are told when nobody else can be. */
  otherwise?: Permission;
}

export interface NoticeWords {
  title: string;
  detail: string;
  /** The place to act. The record's own page when left out. */
  page?: string;
}

/** How one notice reads. Its name and its facts are stored, so a fact may be added and never changed. */
export interface NoticeTemplate<Facts extends object = never> {
  name: string;
  kind: NoticeKind;
  words: (facts: Facts, record: RecordLink) => NoticeWords;
}

export function noticeTemplate<Facts extends object>(
  name: string,
  kind: NoticeKind,
  words: NoticeTemplate<Facts>['words'],
): NoticeTemplate<Facts> {
  return { name, kind, words };
}

/** Something that an event wants people to be told. It is put in words when it is read. */
export interface Notice {
  kind: NoticeKind;
  template: string;
  facts: object;
  to: Recipients;
}

export function notice<Facts extends object>(
  { name, kind }: NoticeTemplate<Facts>,
  facts: NoInfer<Facts>,
  to: Recipients,
): Notice {
  return { kind, template: name, facts, to };
}

/** The template of the notices that release 0.1.0 stored. Their facts are their words. */
export const ALREADY_WORDED = 'already-worded';

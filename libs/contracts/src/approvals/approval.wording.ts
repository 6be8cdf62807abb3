import type { RecordTypeName } from '../platform/declared';
import type { FieldWording } from '../platform/field-wording';
import { type NoticeTemplate, noticeTemplate } from '../platform/notices';
import type { ApprovalStep } from './approval';

type Decision = NonNullable<ApprovalStep['decision']>;

function signatureInWords({ outcome, by, for: principal }: Decision): string {
  return `${outcome} by ${by.name}${principal ? ` for ${principal.name}` : ''}`;
}

function routeInWords(route: ApprovalStep[]): string {
  const levels = route.map(({ label, decision }) =>
    decision ? `${signatureInWords(decision)}${decision.comment ? ` (${decision.comment})` : ''}` : `${label} to sign`,
  );
  return levels.join(', then ');
}

export const approvalFields: FieldWording = {
  of: ['purchase-order', 'scrap-request'],
  fields: { approvals: routeInWords },
};

interface Waiting<Gist> {
  number: string;
  gist: Gist;
  raisedBy: string;
  isReminder: boolean;
}

interface Decided<Gist> {
  number: string;
  gist: Gist;
  decision: Decision;
  /** Set when it is an amendment that was rejected. */
  revision?: number;
}

export interface ApprovalNotices<Gist = never> {
  waiting: NoticeTemplate<Waiting<Gist>>;
  decided: NoticeTemplate<Decided<Gist>>;
}

/** The notices of a document that a matrix routes. Its gist is what they say of it, such as its vendor and total. */
export function approvalNotices<Gist>(
  type: RecordTypeName,
  gistInWords: (gist: Gist) => string,
  queuePage: (id: string) => string,
): ApprovalNotices<Gist> {
  return {
    waiting: noticeTemplate(
      `${type}.waiting`,
      'approval-waiting',
      ({ number, gist, raisedBy, isReminder }, { id }) => ({
        title: `${number} is ${isReminder ? 'still ' : ''}waiting for your approval`,
        detail: `${gistInWords(gist)}, raised by ${raisedBy}`,
        page: queuePage(id),
      }),
    ),
    decided: noticeTemplate(`${type}.decided`, 'approval-decided', ({ number, gist, decision, revision }) => ({
      title: `${revision === undefined ? '' : `Revision ${revision} of `}${number} was ${signatureInWords(decision)}`,
      detail: decision.comment ? `${gistInWords(gist)}: ${decision.comment}` : gistInWords(gist),
    })),
  };
}

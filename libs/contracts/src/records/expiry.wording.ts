import { printedDay } from '../platform/days-in-words';
import { renewalPageOf } from '../platform/declared';
import { noticeTemplate } from '../platform/notices';
import { inWords } from '../platform/sheets';

interface Due {
  kind: string;
  title: string;
  expiresOn: string;
  /** On the day of the reminder. */
  daysLeft: number;
  renewalKeys: string[] | null;
}

function outlook(days: number): string {
  if (days < 0) return 'has expired';
  if (days === 0) return 'expires today';
  return days === 1 ? 'expires tomorrow' : `expires in ${days} days`;
}

export const expiryNotices = {
  due: noticeTemplate('expiry.due', 'expiry', ({ kind, title, expiresOn, daysLeft, renewalKeys }: Due, record) => ({
    title: `${title} ${outlook(daysLeft)}`,
    detail: `${inWords(kind)}, valid through ${printedDay(expiresOn)}`,
    page: renewalPageOf(record, renewalKeys),
  })),
};

import { type NoticeWords, pages } from '@fairlead/contracts';

export function mailText(notices: readonly Required<NoticeWords>[], publicUrl: string): string {
  const entries = notices.map(({ title, detail, page }) => `${title}\n${detail}\n${publicUrl}${page}`);
  return [...entries, `To change what is mailed to you: ${publicUrl}${pages.notifications}`].join('\n\n');
}

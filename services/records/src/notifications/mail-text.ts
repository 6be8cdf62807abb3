import { pages } from '@fairlead/contracts';
import type { NotificationEntity } from './notification.entity';

export function mailText(notifications: readonly NotificationEntity[], publicUrl: string): string {
  const entries = notifications.map(({ title, detail, page }) => `${title}\n${detail}\n${publicUrl}${page}`);
  return [...entries, `To change what is mailed to you: ${publicUrl}${pages.notifications}`].join('\n\n');
}

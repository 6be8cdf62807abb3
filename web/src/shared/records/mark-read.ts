import { type NotificationRow, notifications } from '@fairlead/contracts';
import { notifyOfProblem, write } from '@fairlead/web-kit';

export function markRead({ id }: NotificationRow, read = true): void {
  write(read ? notifications.read : notifications.unread, { id }).catch(notifyOfProblem);
}

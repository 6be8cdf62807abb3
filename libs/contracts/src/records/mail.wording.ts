import { noticeTemplate } from '../platform/notices';

export const mailNotices = {
  refused: noticeTemplate(
    'mail.refused',
    'mail-failed',
    ({ label, to, reason }: Record<'label' | 'to' | 'reason', string>) => ({
      title: `${label} did not reach ${to}`,
      detail: reason,
    }),
  ),
  stalled: noticeTemplate('mail.stalled', 'mail-failed', ({ reason }: { reason: string }) => ({
    title: 'Mail is not leaving',
    detail: `${reason}. The mail is kept and tried again. Check SMTP_URL and MAIL_FROM.`,
  })),
};

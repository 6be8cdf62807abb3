import { noticeTemplate } from '../platform/notices';

export const userNotices = {
  accessRequested: noticeTemplate(
    'user.access-requested',
    'access-requested',
    ({ name, email }: { name: string; email: string }) => ({
      title: `${name} asks for access`,
      detail: `${email} has signed up, and sees nothing until they are given a role`,
    }),
  ),
};

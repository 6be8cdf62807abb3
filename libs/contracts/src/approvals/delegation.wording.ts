import { during } from '../platform/days-in-words';
import { noticeTemplate } from '../platform/notices';

export const delegationNotices = {
  given: noticeTemplate(
    'delegation.given',
    'approval-waiting',
    ({ approverName, from, to }: Record<'approverName' | 'from' | 'to', string>) => ({
      title: `You stand in for ${approverName}`,
      detail: `You can sign their approvals ${during({ from, to })}`,
    }),
  ),
};

import { noticeTemplate } from '../platform/notices';

interface Raised {
  number: string;
  summary: string;
}

export const requisitionNotices = {
  open: noticeTemplate(
    'requisition.open',
    'requisition-open',
    ({
      number,
      summary,
      urgent,
      warehouseName,
      raisedBy,
    }: Raised & { urgent: boolean; warehouseName: string; raisedBy: string }) => ({
      title: `${number} ${urgent ? 'urgently ' : ''}needs a buyer`,
      detail: `${summary}, for ${warehouseName}, raised by ${raisedBy}`,
    }),
  ),
  ordered: noticeTemplate('requisition.ordered', 'requisition-progress', ({ number, summary }: Raised) => ({
    title: `${number} is being supplied`,
    detail: summary,
  })),
  delivered: noticeTemplate('requisition.delivered', 'requisition-progress', ({ number, summary }: Raised) => ({
    title: `${number} has been delivered`,
    detail: summary,
  })),
  declined: noticeTemplate(
    'requisition.declined',
    'requisition-progress',
    ({ number, summary, inPart, reason }: Raised & { inPart: boolean; reason?: string | null }) => ({
      title: `${number} was ${inPart ? 'partly ' : ''}declined`,
      detail: reason ?? summary,
    }),
  ),
};

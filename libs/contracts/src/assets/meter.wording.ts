import { noticeTemplate } from '../platform/notices';

export const meterNotices = {
  readingHeld: noticeTemplate('meter.reading-held', 'reading-held', ({ label }: { label: string }) => ({
    title: `A reading of ${label} needs review`,
    detail: "A device or a log gave a figure that can't be right. It is left out of the total until someone decides.",
  })),
};

import {
  ALREADY_WORDED,
  type Notice,
  noticeTemplates,
  type NoticeWords,
  pageOfRecord,
  type RecordLink,
} from '@fairlead/contracts';

const templates = new Map(noticeTemplates.map(({ name, words }) => [name, words]));
templates.set(ALREADY_WORDED, (words: NoticeWords) => words);

export function wordsOf(
  { template, facts }: Pick<Notice, 'template' | 'facts'>,
  record: RecordLink,
): Required<NoticeWords> {
  const words = templates.get(template);
  if (!words) throw new Error(`No contract exports the notice ${template}.`);
  const { title, detail, page = pageOfRecord(record) } = words(facts as never, record);
  return { title, detail, page };
}

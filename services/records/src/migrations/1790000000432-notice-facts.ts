import { Migration } from '@fairlead/service-kit';

/** Notices keep their facts. Those that were stored in words keep their words as their facts. */
export class NoticeFacts1790000000432 extends Migration {
  readonly name = 'NoticeFacts1790000000432';

  protected readonly sql = `
    ALTER TABLE notifications ADD template text, ADD facts json, ADD search_text text;
    UPDATE notifications SET
      template = 'already-worded',
      facts = json_build_object('title', title, 'detail', detail, 'page', page),
      search_text = title || chr(10) || detail;
    ALTER TABLE notifications
      DROP title, DROP detail, DROP page,
      ALTER template SET NOT NULL, ALTER facts SET NOT NULL, ALTER search_text SET NOT NULL;

    UPDATE waiting_notices SET notice = json_build_object(
      'kind', notice -> 'kind', 'to', notice -> 'to', 'template', 'already-worded', 'facts', notice::jsonb - 'kind' - 'to'
    ) WHERE json_typeof(notice) = 'object';
  `;
}

import MarkdownIt from 'markdown-it';

export interface Section {
  id: string;
  title: string;
}

export interface Rendered {
  title: string;
  /** Each heading below the title, with its level. */
  sections: (Section & { level: number })[];
  html: string;
  /** The addresses of its links and images, as they were written. */
  links: string[];
  images: string[];
}

const markdown = new MarkdownIt();
markdown.renderer.rules.table_open = () => '<div class="table" tabindex="0"><table>';
markdown.renderer.rules.table_close = () => '</table></div>';

/** The anchor that GitHub gives a heading, so that one link works both there and in the app. */
function anchorOf(heading: string): string {
  return heading
    .toLowerCase()
    .replace(/[^\p{L}\p{N} _-]/gu, '')
    .replaceAll(' ', '-');
}

/** Runs while the app is built, so that no browser has to load a Markdown parser. */
export function renderMarkdown(source: string): Rendered {
  const blocks = markdown.parse(source, {});
  const page: Omit<Rendered, 'html'> = { title: '', sections: [], links: [], images: [] };

  for (const [at, block] of blocks.entries()) {
    if (block.type === 'heading_open') {
      const title = blocks[at + 1]?.content ?? '';
      block.attrSet('id', anchorOf(title));
      if (block.tag === 'h1') page.title = title;
      else page.sections.push({ id: anchorOf(title), title, level: Number(block.tag.slice(1)) });
    }
    // The content security policy allows no inline style, which is how a column's alignment would be written.
    if (block.attrGet('style')) block.attrs = [['class', 'figure']];

    for (const inline of block.children ?? []) {
      if (inline.type === 'image') {
        page.images.push(String(inline.attrGet('src')));
        inline.attrSet('loading', 'lazy');
      }
      if (inline.type === 'link_open') {
        const address = String(inline.attrGet('href'));
        page.links.push(address);
        inline.attrSet('href', address.replace(/^(?:README|([\w-]+))\.md/, '/help/$1'));
      }
    }
  }
  return { ...page, html: markdown.renderer.render(blocks, markdown.options, {}) };
}

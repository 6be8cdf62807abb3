import { readFile } from 'node:fs/promises';
import ts from 'typescript';

function leadingSpreadsIn(node, positions = []) {
  if (ts.isObjectLiteralExpression(node) && node.properties.length > 1 && ts.isSpreadAssignment(node.properties[0])) {
    positions.push(node.properties[0].getStart());
  }
  ts.forEachChild(node, (child) => void leadingSpreadsIn(child, positions));
  return positions;
}

/**
 * Node 20 makes a new hidden class each time it runs `{ ...row, more }`, which took up to a third of a list's time. It
 * does not for `{ ...undefined, ...row, more }`, which means the same. Lines stay as they are, for the source map.
 */
export const quickSpreads = {
  name: 'quick-spreads',
  setup(bundler) {
    bundler.onLoad({ filter: /\.ts$/ }, async ({ path }) => {
      const source = await readFile(path, 'utf8');
      const cuts = leadingSpreadsIn(ts.createSourceFile(path, source, ts.ScriptTarget.Latest, true));
      const pieces = [0, ...cuts].map((start, index) => source.slice(start, cuts[index]));
      return { contents: pieces.join('...undefined, '), loader: 'ts' };
    });
  },
};

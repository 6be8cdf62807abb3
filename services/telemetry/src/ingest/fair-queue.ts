/** Each sender waits in a line of its own, and the lines take turns, so one backlog holds up nobody else. */
export class FairQueue<Item extends { bytes: number }> {
  private readonly lines = new Map<string, Item[]>();

  get isEmpty(): boolean {
    return this.lines.size === 0;
  }

  add(sender: string, item: Item): void {
    const line = this.lines.get(sender);
    if (line) line.push(item);
    else this.lines.set(sender, [item]);
  }

  /** Takes one item from each line in turn, until either limit is reached. Each line keeps its order. */
  take(maxItems: number, maxBytes: number): Item[] {
    const taken: Item[] = [];
    let bytes = 0;
    // A line that is set again goes to the back of the map, where this loop meets it once more.
    for (const [sender, line] of this.lines) {
      const item = line.shift();
      this.lines.delete(sender);
      if (line.length > 0) this.lines.set(sender, line);
      if (!item) continue;

      bytes += item.bytes;
      if (taken.push(item) >= maxItems || bytes >= maxBytes) break;
    }
    return taken;
  }
}

/**
 * The newest item of a list that grows with time. No link is ever changed, so a keyframe keeps the whole
 * list by keeping this.
 */
export interface Link<Item> {
  item: Item;
  earlier?: Link<Item>;
  /** The number of items, with this one. */
  length: number;
}

export function withItem<Item>(earlier: Link<Item> | undefined, item: Item): Link<Item> {
  return { item, earlier, length: (earlier?.length ?? 0) + 1 };
}

/** The newest items, oldest first. The first one that fails `isWanted` ends them. */
export function newestOf<Item>(
  list: Link<Item> | undefined,
  most = Infinity,
  isWanted: (item: Item) => boolean = () => true,
): Item[] {
  const items: Item[] = [];
  for (let link = list; link && items.length < most && isWanted(link.item); link = link.earlier) {
    items.push(link.item);
  }
  return items.reverse();
}

export function listOf<Item>(items: readonly Item[]): Link<Item> | undefined {
  return items.reduce<Link<Item> | undefined>(withItem, undefined);
}

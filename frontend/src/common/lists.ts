export const same = (a: unknown, b: unknown) => JSON.stringify(a) === JSON.stringify(b);

export const includes = (list: unknown[], item: unknown) => list.some((each) => same(each, item));

/** The list without the item if it has it, and otherwise with it. */
export const toggled = <Item>(list: Item[], item: Item) =>
  includes(list, item) ? list.filter((each) => !same(each, item)) : [...list, item];

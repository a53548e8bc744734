// GitHub's lists come 100 at a time.

export interface Page<T> {
  nodes: T[];
  pageInfo: { hasNextPage: boolean; endCursor: string | null };
}

export const pageOf = (fields: string) => `{ pageInfo { hasNextPage endCursor } nodes { ${fields} } }`;

/** A page is absent where what it lists is: a commit with no checks, or a thread deleted between two pages. */
export async function everyNode<T>(
  first: Page<T> | undefined,
  next: (after: string | null) => Promise<Page<T> | undefined>,
): Promise<T[]> {
  const nodes = [...(first?.nodes ?? [])];
  for (let page = first; page?.pageInfo.hasNextPage; ) {
    page = await next(page.pageInfo.endCursor);
    nodes.push(...(page?.nodes ?? []));
  }
  return nodes;
}

export const BooksPage = (_: { path: string[] }) => null;

import type { Schemas } from "../../../api/types";

export type Book = Schemas["BlindJusticeWholeBook"];
export type Case = Schemas["Case"];

/** Where localStorage keeps the awards that were typed here and haven't reached the server. */
export const TYPED_AWARDS = "typed-awards";

const STORE = "books";

/** IndexedDB, because a book can outgrow localStorage. Where the browser refuses it, nothing is kept. */
function withStore<T>(mode: IDBTransactionMode, work: (store: IDBObjectStore) => IDBRequest<T>) {
  return new Promise<T | undefined>((resolve, reject) => {
    const opening = indexedDB.open("verdict-books");
    opening.onupgradeneeded = () => opening.result.createObjectStore(STORE, { keyPath: "id" });
    opening.onerror = reject;
    opening.onsuccess = () => {
      const transaction = opening.result.transaction(STORE, mode);
      const asked = work(transaction.objectStore(STORE));
      transaction.oncomplete = () => resolve(asked.result);
      transaction.onabort = reject;
      opening.result.close();
    };
  }).catch(() => undefined);
}

export const keptBook = (id: string) => withStore<Book>("readonly", (store) => store.get(id));
export const keepBook = (book: Book) => withStore("readwrite", (store) => store.put(book));
export const dropBook = (id: string) => withStore("readwrite", (store) => store.delete(id));

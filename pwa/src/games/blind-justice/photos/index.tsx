import "./photos.css";
import { path } from "../../../ui/router";
import { Review } from "./review";
import { Tray } from "./tray";

/** `/books/ID/photos`, and one photo's figures at `/books/ID/photos/PAGE`. */
export function PhotosPage({ id }: { id: string }) {
  const pageId = path.value.split("/")[4];
  return pageId ? <Review key={pageId} id={id} pageId={pageId} /> : <Tray key={id} id={id} />;
}

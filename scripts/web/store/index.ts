import { siteRoot } from "../page";
import { Shelf } from "./shelf";
import { Store } from "./store";

export const store = new Store(new Shelf(() => localStorage, siteRoot.pathname));

addEventListener("storage", (event) => store.changedElsewhere(event.key));

export { preloadCards } from "./art.ts";
export { CardBack, CardFace, CardRow, type CardShape } from "./card.tsx";
export { cardName, cardPhrase } from "./card-name.ts";
export { ColourChip, PlacePicture, SymbolIcon } from "./marks.tsx";

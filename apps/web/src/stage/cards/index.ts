export { preloadCards } from "./art.ts";
export { CardBack, CardFace, CardRow, type CardShape } from "./card.tsx";
export { cardName, cardPhrase } from "./card-name.ts";
export { PlacePicture } from "./place-picture.tsx";

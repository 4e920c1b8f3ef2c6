export { preloadCards } from "./art.ts";
export { CardBack, CardFace, CardRow, type CardShape } from "./card.tsx";
export { cardName, cardPhrase } from "./card-names.ts";
export { PlaceNames } from "./place-names.tsx";
export { PlacePicture } from "./place-picture.tsx";
export { colourName, placeName, shortPlaceName, wonderName } from "./trait-names.ts";

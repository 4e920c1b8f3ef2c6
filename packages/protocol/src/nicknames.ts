// Model-written. Any pairing is harmless, and none is a bot's name.
const ADJECTIVES =
  "Amber Bold Brave Bright Calm Clever Cosmic Daring Eager Gentle Golden Happy Jolly Keen Kind Lucky Merry Mighty Noble Quick Silver Sunny Swift Wise".split(
    " ",
  );
const ANIMALS =
  "Bear Bison Condor Crane Deer Dolphin Eagle Falcon Finch Fox Gecko Koala Lemur Lion Llama Moose Panda Penguin Puffin Robin Seal Tiger Wolf Zebra".split(
    " ",
  );

export function randomNickname(): string {
  const any = (words: readonly string[]): string | undefined =>
    words[Math.floor(Math.random() * words.length)];
  return `${any(ADJECTIVES)} ${any(ANIMALS)}`;
}

export function isNickname(name: string): boolean {
  const [adjective = "", animal = "", ...more] = name.split(" ");
  return ADJECTIVES.includes(adjective) && ANIMALS.includes(animal) && more.length === 0;
}
